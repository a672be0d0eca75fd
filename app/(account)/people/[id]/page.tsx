import { getTranslations } from 'next-intl/server';
import { LONGEST_BAN_REASON, mayBan, standingOf } from '@/accounts/bans';
import { hasRole } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { banAction, liftBanAction } from '@/app/(account)/people/actions';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { Time } from '@/ui/time';
import { AdminCards } from './admin-cards';

export const generateMetadata = pageTitle('admin.person.title');

export default async function Person({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const staff = await pageMember('staff', `/people/${id}`);
  const person = await orNotFound(standingOf(staff, id));
  const { name, bannedAt } = person;
  const t = await getTranslations('account');
  const form = bannedAt ? (
    <Form key="lift" action={liftBanAction}>
      <input type="hidden" name="id" value={id} />
      <SubmitButton variant="plain" className="self-start">
        {t('ban.lift')}
      </SubmitButton>
    </Form>
  ) : (
    <Card title={t('ban.title')}>
      <Form action={banAction}>
        <input type="hidden" name="id" value={id} />
        <p className="text-muted wrap-anywhere">{t('ban.about', { name })}</p>
        <TextField
          name="reason"
          label={t('ban.reason')}
          hint={t('ban.reasonHint')}
          maxLength={LONGEST_BAN_REASON}
          autoComplete="off"
          required
        />
        <Choice type="checkbox" name="hideWriting" label={t('ban.hide')} hint={t('ban.hideHint')} />
        <SubmitButton className="max-w-full self-start">
          <span className="truncate">{t('ban.submit', { name })}</span>
        </SubmitButton>
      </Form>
    </Card>
  );
  return (
    <Page
      width="text"
      title={name}
      lead={t.rich('ban.lead', { role: t(`roles.${person.role}`), time: () => <Time at={person.createdAt} /> })}
      actions={<ButtonLink href="/people/banned">{t('banned.title')}</ButtonLink>}
    >
      {bannedAt && (
        <Notice kind="warning" title={t.rich('ban.since', { time: () => <Time at={bannedAt} /> })}>
          {person.banReason}
        </Notice>
      )}
      {mayBan(staff, person) ? form : <Notice>{t('ban.notYours')}</Notice>}
      {hasRole(staff, 'admin') && <AdminCards admin={staff} id={id} />}
    </Page>
  );
}
