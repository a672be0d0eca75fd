import { getFormatter, getTranslations } from 'next-intl/server';
import { Suspense } from 'react';
import type { Member } from '@/accounts/viewer';
import { requestsInLast24Hours } from '@/analytics/recent-requests';
import { countReportedBoards } from '@/gallery/reports';
import { countTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { Link } from '@/ui/link';

async function Count({ of }: { of: Promise<number | undefined> }) {
  const count = await of;
  return count === undefined ? '–' : (await getFormatter()).number(count);
}

/** The count is streamed in, so that a slow database does not hold the page up. */
function Figure({ href, label, count }: { href: string; label: string; count: Promise<number | undefined> }) {
  return (
    <Link href={href} className="rounded-lg border bg-surface p-3 transition-colors hover:border-edge sm:p-4">
      <div className="font-mono text-xl font-semibold sm:text-3xl">
        <Suspense fallback="…">
          <Count of={count} />
        </Suspense>
      </div>
      <div className="mt-1 text-muted max-sm:text-xs">{label}</div>
    </Link>
  );
}

export async function StaffFigures({ member }: { member: Member }) {
  const t = await getTranslations('home');
  const tickets = (query: string) => ({
    href: `/tickets?${query}`,
    count: countTickets(member, parseTicketQuery(new URLSearchParams(query))),
  });
  return (
    <div className="grid grid-cols-2 gap-2 sm:gap-4 md:grid-cols-4">
      <Figure label={t('open')} {...tickets('status=open')} />
      <Figure label={t('critical')} {...tickets('status=open&priority=5')} />
      <Figure label={t('reported')} href="/boards/reports" count={countReportedBoards(member)} />
      <Figure
        label={t('requests')}
        href="/traffic?range=24h&bots=show&assets=show&metric=requests"
        count={requestsInLast24Hours(member).catch(() => undefined)}
      />
    </div>
  );
}
