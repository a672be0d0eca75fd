import { headers } from 'next/headers';
import { getTranslations } from 'next-intl/server';
import { FRESH_MINUTES, signedInRecently } from '@/accounts/confirm-identity';
import { ownAccount } from '@/accounts/own-account';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { deleteAccountAction, signInAgainAction } from '@/app/(account)/account/actions';
import { CurrentPasswordField } from '@/app/(account)/fields';
import { isLastAdmin } from '@/portal/own-data/delete-account';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('account.deletion.title');

async function Confirmation() {
  const member = await ownAccount(await pageMember('tester', '/account/delete'));
  const t = await getTranslations('account');
  if (await isLastAdmin(member)) return <Notice kind="warning">{t('deletion.lastAdmin')}</Notice>;
  if (!member.hasPassword && !(await signedInRecently(member, await headers()))) {
    return (
      <Form action={signInAgainAction}>
        <Notice>{t('deletion.stale', { minutes: FRESH_MINUTES })}</Notice>
        <SubmitButton className="self-start">{t('deletion.signInAgain')}</SubmitButton>
      </Form>
    );
  }
  return (
    <Form action={deleteAccountAction}>
      <Choice type="checkbox" name="eraseText" label={t('deletion.erase')} hint={t('deletion.eraseHint')} />
      {member.hasPassword && <CurrentPasswordField className="max-w-sm" />}
      <SubmitButton className="self-start">{t('deletion.submit')}</SubmitButton>
    </Form>
  );
}

export default async function DeleteAccount() {
  await pageMember('tester', '/account/delete');
  const t = await getTranslations('account.deletion');
  return (
    <Page
      width="text"
      title={t('title')}
      lead={t('lead')}
      actions={<ButtonLink href="/account">{t('back')}</ButtonLink>}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <Card title={t('goes')}>{t('goesText')}</Card>
        <Card title={t('stays')}>{t('staysText')}</Card>
      </div>
      <Card>
        <Confirmation />
      </Card>
    </Page>
  );
}
