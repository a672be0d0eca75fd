import { useTranslations } from 'next-intl';
import type { AuditEntry } from '@/accounts/audit-log';
import { Badge } from '@/ui/badge';
import { Link } from '@/ui/link';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';

const SHOWN_OF_A_UUID = /^([\da-f]{8})-[\da-f-]{27}$/;

function Party({ id, name }: NonNullable<AuditEntry['actor']>) {
  const t = useTranslations('admin.audit');
  return (
    <Link href={name === null ? `/admin/audit?q=${id}` : `/people/${id}`} className="hover:underline">
      {name === null ? <span className="text-muted">{t('deleted', { id: id.slice(0, 6) })}</span> : <bdi>{name}</bdi>}
    </Link>
  );
}

function Facts({ subject, detail }: AuditEntry) {
  const facts = Object.entries(detail).map(([name, value]) => `${name}=${value ?? '–'}`);
  return <>{[subject?.replace(SHOWN_OF_A_UUID, '$1'), ...facts].filter(Boolean).join(' ')}</>;
}

export function AuditTable({ entries }: { entries: AuditEntry[] }) {
  const t = useTranslations('admin.audit');
  return (
    <Table className="wraps-on-phones">
      <thead className="max-md:sr-only">
        <tr>
          {(['when', 'who', 'what', 'whom', 'details'] as const).map((column) => (
            <th key={column}>{t(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.id}>
            <td className="text-muted">
              <Time at={entry.at} withClock />
            </td>
            <td className="wrap-anywhere">
              {entry.actor ? <Party {...entry.actor} /> : t('operator')} <Badge>{t(`ways.${entry.via}`)}</Badge>
            </td>
            <td className="font-medium max-md:basis-full">{t(`actions.${entry.action}`)}</td>
            <td className="wrap-anywhere max-md:empty:hidden">{entry.person && <Party {...entry.person} />}</td>
            <td className="font-mono text-xs text-muted wrap-anywhere">
              <Facts {...entry} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
