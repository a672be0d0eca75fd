// Grouping all crashes is the one slow part of ranking, and few writes change its result, so it is kept between them.
import type { Member } from '@/accounts/viewer';
import { readRows } from '@/platform/database/reader';
import { processWide } from '@/platform/process-wide';
import { crashCounts, listCrashGroups } from '@/tracker/crashes/groups';

export interface CrashSignals {
  /** Reports, by ticket number. */
  counts: Map<number, number>;
  /** The crashes that were seen again after their fix. */
  returned: { fixedBy: number; numbers: number[] }[];
}

const memory = processWide(
  'crash signals',
  (): { crashes?: string; changeId?: number; signals?: CrashSignals } => ({}),
);

/** All of staff see the same crashes, so they share one answer. */
export async function crashSignals(staff: Member): Promise<CrashSignals> {
  const kept = memory.get();
  const [now] = readRows<{ crashes: string; changeId: number; isRegrouped: number }>(
    `SELECT (SELECT count(ticketNumber) FROM TicketCrash) || ' ' || (SELECT coalesce(max(id), 0) FROM TicketCrash) crashes,
      (SELECT coalesce(max(id), 0) FROM TicketChange) changeId,
      EXISTS (SELECT 1 FROM TicketChange WHERE id > ? AND field IN ('duplicateOf', 'fixedVersion')) isRegrouped`,
    kept.changeId ?? 0,
  );
  const current = now?.crashes === kept.crashes && !now?.isRegrouped && kept.signals;
  const signals = current || {
    counts: await crashCounts(staff),
    returned: (await listCrashGroups(staff)).flatMap(({ returned, tickets }) =>
      returned ? { fixedBy: returned.fixedBy, numbers: tickets.map(({ number }) => number) } : [],
    ),
  };
  Object.assign(kept, { crashes: now?.crashes, changeId: now?.changeId, signals });
  return signals;
}
