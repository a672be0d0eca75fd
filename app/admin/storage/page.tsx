import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { Suspense } from 'react';
import { defaultQuotas } from '@/accounts/storage';
import type { Member } from '@/accounts/viewer';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { setDefaultQuotasAction } from '@/app/admin/actions';
import { Bytes } from '@/app/admin/bytes';
import { AdminPage } from '@/app/admin/frame';
import { Usage } from '@/app/admin/usage';
import { diskSpace, folderSizes, storageByPerson, storageQuery, trafficBytes } from '@/portal/admin/stores';
import { unlessAway } from '@/portal/admin/unless-away';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { Link } from '@/ui/link';
import { Table } from '@/ui/table';

export const generateMetadata = pageTitle('admin.storage.title');

const PATH = '/admin/storage';
const UPLOADS = ['boards', 'attachments', 'instruments'] as const;
const FIGURE = 'text-right max-sm:hidden';

async function TrafficBytes({ admin }: { admin: Member }) {
  const { value } = await unlessAway(trafficBytes(admin));
  const t = await getTranslations('admin.away');
  return value === undefined ? <Badge tone="signal">{t('title')}</Badge> : <Bytes bytes={value} />;
}

async function Stores({ admin }: { admin: Member }) {
  const t = await getTranslations('admin.storage');
  const [sizes, { freeBytes, totalBytes }] = [await folderSizes(admin), await diskSpace(admin)];
  return (
    <Card title={t('disk')} aside={t.rich('free', { free: () => <Bytes bytes={freeBytes} /> })} flush>
      <div className="p-4">
        <Usage usedBytes={totalBytes - freeBytes} quotaBytes={totalBytes} />
      </div>
      <Table>
        <tbody>
          {(['traffic', 'sqlite', ...UPLOADS] as const).map((store) => (
            <tr key={store}>
              <th scope="row" className="font-normal">
                {t(`stores.${store}`)}
              </th>
              <td className="text-right">
                {store === 'traffic' ? (
                  <Suspense fallback="…">
                    <TrafficBytes admin={admin} />
                  </Suspense>
                ) : (
                  <Bytes bytes={sizes[store]} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export default async function Storage({ searchParams }: { searchParams: SearchParams }) {
  const admin = await pageMember('admin', PATH);
  const t = await getTranslations('admin.storage');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(storageQuery, parameters);
  if (typeof query === 'string') redirect(PATH);
  const [{ items, total }, quotas] = [await storageByPerson(admin, query), await defaultQuotas(admin)];
  return (
    <AdminPage name="storage">
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <Stores admin={admin} />
        <Card title={t('quotas')}>
          <Form action={setDefaultQuotasAction}>
            <p className="text-muted">{t('quotasAbout')}</p>
            <div className="grid grid-cols-2 gap-4">
              {(['tester', 'staff'] as const).map((role) => (
                <TextField
                  key={role}
                  name={role}
                  label={t(role)}
                  type="number"
                  min={0}
                  step="any"
                  defaultValue={quotas[role]}
                  required
                />
              ))}
            </div>
            <SubmitButton variant="plain" className="self-start">
              {t('save')}
            </SubmitButton>
          </Form>
        </Card>
      </div>
      <Card title={t('byPerson')} flush>
        {total > 0 && (
          <Table className="border-b">
            <thead>
              <tr>
                <th>{t('person')}</th>
                {UPLOADS.map((store) => (
                  <th key={store} className={FIGURE}>
                    {t(`stores.${store}`)}
                  </th>
                ))}
                <th className="w-48 sm:w-64">{t('used')}</th>
              </tr>
            </thead>
            <tbody>
              {items.map((person) => (
                <tr key={person.id}>
                  <td className="wrap-anywhere">
                    <Link href={`/people/${person.id}`} className="font-medium hover:underline">
                      <bdi>{person.name}</bdi>
                    </Link>{' '}
                    {person.isOverridden && <Badge>{t('ownQuota')}</Badge>}
                  </td>
                  {UPLOADS.map((store) => (
                    <td key={store} className={`${FIGURE} text-muted`}>
                      <Bytes bytes={person[store]} />
                    </td>
                  ))}
                  <td>
                    <Usage {...person} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
        <div className="px-4 py-3 text-muted">
          {total === 0 ? t('none') : <Pager path={PATH} {...{ parameters, query, total }} />}
        </div>
      </Card>
    </AdminPage>
  );
}
