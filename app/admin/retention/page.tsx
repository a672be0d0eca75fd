import { getFormatter, getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { setRetentionAction } from '@/app/admin/actions';
import { AdminPage } from '@/app/admin/frame';
import { MongoAway } from '@/app/admin/mongo-away';
import { MOST_DAYS } from '@/ingest/retention-days';
import { previewQuery, previewRetention, retention } from '@/portal/admin/retention';
import { unlessAway } from '@/portal/admin/unless-away';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Input, Labelled } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';

export const generateMetadata = pageTitle('admin.retention.title');

const PATH = '/admin/retention';

async function Preview({ admin, days }: { admin: Member; days: number }) {
  const { value, away } = await unlessAway(previewRetention(admin, { days }));
  if (!value) return <MongoAway cause={away} />;
  const { requests, before } = value;
  const t = await getTranslations('admin.retention');
  const day = (await getFormatter()).dateTime(before, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <Card title={t('previewTitle', { days })}>
      <Form action={setRetentionAction}>
        <input type="hidden" name="days" value={days} />
        <Notice kind={requests > 0 ? 'warning' : 'info'}>{t('preview', { requests, day })}</Notice>
        <p className="text-muted">{t('afterwards')}</p>
        <div className="flex flex-wrap gap-2">
          <SubmitButton>{t('confirm', { requests })}</SubmitButton>
          <ButtonLink href={PATH}>{t('cancel')}</ButtonLink>
        </div>
      </Form>
    </Card>
  );
}

export default async function Retention({ searchParams }: { searchParams: Promise<{ days?: string }> }) {
  const admin = await pageMember('admin', PATH);
  const t = await getTranslations('admin.retention');
  const { days, isFixed } = retention();
  const given = await searchParams;
  const wanted = isFixed ? undefined : previewQuery.safeParse(given).data;
  return (
    <AdminPage name="retention">
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Card title={days === null ? t('forGood') : t('keptFor', { days })}>
          {isFixed ? (
            <Notice>{t('fixed')}</Notice>
          ) : (
            <div className="flex flex-col gap-4">
              <FilterForm path={PATH} className="flex flex-wrap items-end gap-2">
                <Labelled label={t('days')} className="w-40">
                  <Input type="number" name="days" min={1} max={MOST_DAYS} defaultValue={given.days} required />
                </Labelled>
                <Button type="submit">{t('show')}</Button>
              </FilterForm>
              {given.days && !wanted && <Notice kind="error">{t('badDays', { most: MOST_DAYS })}</Notice>}
              <p className="text-muted">{t('about')}</p>
              {days !== null && (
                <Form action={setRetentionAction}>
                  <SubmitButton variant="plain" className="self-start">
                    {t('keepAll')}
                  </SubmitButton>
                </Form>
              )}
            </div>
          )}
        </Card>
        {wanted && <Preview admin={admin} days={wanted.days} />}
      </div>
    </AdminPage>
  );
}
