import { ChevronRight, CircleCheck, TriangleAlert } from 'lucide-react';
import { getFormatter, getTranslations } from 'next-intl/server';
import { Suspense } from 'react';
import { auditQuery, listAudit } from '@/accounts/audit-log';
import type { Member } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { countPeople, LOW_DISK_GIGABYTES, listConcerns, NEARLY_FULL } from '@/portal/admin/overview';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { AuditTable } from './audit/audit-table';
import { AdminPage } from './frame';

export const generateMetadata = pageTitle('admin.overview.title');

const RECENT_ENTRIES = 8;
const COUNTED = [
  ['people', '/people'],
  ['team', '/people'],
  ['banned', '/people/banned'],
  ['invitations', '/admin/access'],
  ['tokens', '/admin/tokens'],
] as const;
const ROW = 'flex items-center gap-3 px-4 py-3 [&>svg]:size-4 [&>svg]:shrink-0';

async function Concerns({ admin }: { admin: Member }) {
  const t = await getTranslations('admin.overview');
  const concerns = await listConcerns(admin);
  if (concerns.length === 0) {
    return (
      <p className={ROW}>
        <CircleCheck className="text-green" />
        {t('allWell')}
      </p>
    );
  }
  return (
    <ul className="divide-y">
      {concerns.map(({ kind, count, page }) => {
        const text = (
          <>
            <TriangleAlert className="text-amber" />
            <span className="grow">
              {t(`concerns.${kind}`, { count, gigabytes: LOW_DISK_GIGABYTES, share: NEARLY_FULL })}
            </span>
          </>
        );
        return (
          <li key={kind}>
            {page ? (
              <Link href={page} className={`${ROW} -outline-offset-2 hover:bg-canvas`}>
                {text}
                <ChevronRight className="text-muted" />
              </Link>
            ) : (
              <p className={ROW}>{text}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export default async function Overview() {
  const admin = await pageMember('admin', '/admin');
  const [t, format] = [await getTranslations('admin.overview'), await getFormatter()];
  const counts = await countPeople(admin);
  const { items } = await listAudit(admin, auditQuery.parse({ limit: RECENT_ENTRIES }));
  const wholeLog = (
    <Link href="/admin/audit" className="link">
      {t('wholeLog')}
    </Link>
  );
  return (
    <AdminPage name="overview">
      <Card title={t('attention')} flush>
        <Suspense fallback={<p className={`${ROW} text-muted`}>{t('checking')}</p>}>
          <Concerns admin={admin} />
        </Suspense>
      </Card>
      <div className="grid grid-cols-2 gap-3 max-sm:*:first:col-span-2 sm:grid-cols-5">
        {COUNTED.map(([name, page]) => (
          <Link key={name} href={page} className="rounded-lg border bg-surface px-4 py-3 hover:border-edge">
            <span className="block text-xs font-medium text-muted">{t(`counts.${name}`)}</span>
            <span className="font-mono text-xl">{format.number(counts[name])}</span>
          </Link>
        ))}
      </div>
      {items.length > 0 && (
        <Card title={t('recent')} aside={wholeLog} flush>
          <AuditTable entries={items} />
        </Card>
      )}
    </AdminPage>
  );
}
