import { Download } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { AUDIT_ACTIONS } from '@/accounts/audit';
import { AUDIT_WAYS, auditQuery, listAudit } from '@/accounts/audit-log';
import { changedAddress, parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { AdminPage } from '@/app/admin/frame';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Input, Labelled, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { AuditTable } from './audit-table';

export const generateMetadata = pageTitle('admin.audit.title');

const PATH = '/admin/audit';

export default async function Audit({ searchParams }: { searchParams: SearchParams }) {
  const admin = await pageMember('admin', PATH);
  const t = await getTranslations('admin.audit');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(auditQuery, parameters);
  const found = typeof query === 'string' ? undefined : { query, ...(await listAudit(admin, query)) };
  const field = (name: string) => ({ name, defaultValue: parameters.get(name) ?? '' });
  const download = found && (
    <a href={changedAddress('/api/v1/admin/audit/export', parameters, {})} download className={buttonClass()}>
      <Download />
      {t('export')}
    </a>
  );
  return (
    <AdminPage name="audit" actions={download}>
      <FilterForm path={PATH} className="grid grid-cols-2 gap-3 lg:grid-cols-[1fr_15rem_9rem_10rem_10rem]">
        <Labelled label={t('search')} className="max-lg:col-span-2">
          <Input type="search" {...field('q')} />
        </Labelled>
        <Labelled label={t('what')}>
          <Select {...field('action')}>
            <option value="">{t('any')}</option>
            {AUDIT_ACTIONS.map((action) => (
              <option key={action} value={action}>
                {t(`actions.${action}`)}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label={t('via')}>
          <Select {...field('via')}>
            <option value="">{t('any')}</option>
            {AUDIT_WAYS.map((way) => (
              <option key={way} value={way}>
                {t(`ways.${way}`)}
              </option>
            ))}
          </Select>
        </Labelled>
        {(['from', 'to'] as const).map((name) => (
          <Labelled key={name} label={t(name)}>
            <Input type="date" {...field(name)} />
          </Labelled>
        ))}
      </FilterForm>
      {found?.total ? (
        <Card flush>
          <AuditTable entries={found.items} />
          <div className="border-t px-4 py-3">
            <Pager path={PATH} parameters={parameters} query={found.query} total={found.total} />
          </div>
        </Card>
      ) : parameters.size > 0 ? (
        <NothingFound path={PATH} problem={typeof query === 'string' ? query : undefined} />
      ) : (
        <Card>{t('none')}</Card>
      )}
    </AdminPage>
  );
}
