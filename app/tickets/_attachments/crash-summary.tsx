import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CrashGroup } from '@/tracker/crashes/schemas';
import { Badge } from '@/ui/badge';
import { MoreTickets } from './more-tickets';
import { TicketLinks } from './ticket-links';

const MOST_TICKETS = 5;
const MOST_VERSIONS = 4;

/**
 * A crash group: what was thrown and where, how often and in which versions, and its tickets but for `except`.
 * The browser needs the `tickets` messages for it.
 */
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
        <MoreTickets
          label={t('moreTickets', { count: tickets.length - MOST_TICKETS })}
          tickets={tickets.slice(MOST_TICKETS)}
        />
      )}
    </div>
  );
}
