import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { StatusMark } from '@/app/tickets/marks';
import type { CrashGroup } from '@/tracker/crashes/schemas';
import { Badge } from '@/ui/badge';
import { Link } from '@/ui/link';

const MOST_TICKETS = 5;
const MOST_VERSIONS = 4;

function TicketLinks({ tickets }: Pick<CrashGroup, 'tickets'>) {
  return (
    <ul className="space-y-1">
      {tickets.map(({ number, title, status }) => (
        <li key={number} className="flex items-center gap-2">
          <Link href={`/tickets/${number}`} className="link truncate py-0.5">
            <span className="font-mono text-muted">#{number}</span> <bdi>{title}</bdi>
          </Link>
          <StatusMark status={status} />
        </li>
      ))}
    </ul>
  );
}

/** A crash group: what was thrown and where, how often and in which versions, and its tickets but for `except`. */
export function CrashSummary({ group, except }: { group: CrashGroup; except?: number }) {
  const t = useTranslations('filing.crashes');
  const { exception, message, frames, reports, repeats, versions, returned } = group;
  const tickets = group.tickets.filter(({ number }) => number !== except);
  const older = versions.length - MOST_VERSIONS;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-mono font-semibold wrap-anywhere">{exception}</span>
        {returned && (
          <Badge tone="signal">
            <RotateCcw />
            {t('returned', returned)}
          </Badge>
        )}
      </div>
      {message && <p className="text-muted wrap-anywhere">{message}</p>}
      <p className="font-mono text-xs/5 whitespace-pre-line wrap-anywhere">{frames.join('\n')}</p>
      <p className="text-xs text-muted">
        {t('counts', { reports, repeats })}
        {versions.length > 0 &&
          t('versions', { versions: versions.slice(0, MOST_VERSIONS).join(', '), older: Math.max(0, older) })}
      </p>
      {tickets.length > 0 && <TicketLinks tickets={tickets.slice(0, MOST_TICKETS)} />}
      {tickets.length > MOST_TICKETS && (
        <details>
          <summary className="py-0.5 text-muted">{t('moreTickets', { count: tickets.length - MOST_TICKETS })}</summary>
          <TicketLinks tickets={tickets.slice(MOST_TICKETS)} />
        </details>
      )}
    </div>
  );
}
