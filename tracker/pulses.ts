// Tells open pages which tickets have changed. It goes through the database, so the command's writes count too.
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { maySeeTracker } from '@/accounts/site-access';
import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { mayTriage } from './permissions';
import { jsonRows } from './records';
import { type CommentAccess, visibleSql } from './visibility';

const KEPT_PULSES = 5000;
const POLL_MS = 300;
/** A write is stamped a little before others can read it. */
const COMMIT_SLACK_MS = 250;

export const liveQuery = z.object({
  since: z.coerce.number().int().optional().describe('Milliseconds since 1970; now unless given'),
  number: z.coerce.number().int().optional().describe('Only this ticket'),
});

/** Who learns of a write, if not simply those who see its ticket. */
export interface Audience {
  restricted?: boolean;
  insiderId?: string | null;
  withdrawn?: boolean;
}

export const isRestricted = (row: Omit<CommentAccess, 'authorId'>) => row.private || row.hidden;

export async function recordPulse(
  transaction: Prisma.TransactionClient,
  ticketNumber: number,
  { restricted = false, insiderId, withdrawn = false }: Audience = {},
): Promise<void> {
  const { id } = await transaction.ticketPulse.create({
    data: { atMs: Date.now(), ticketNumber, restricted, insiderId, withdrawn },
    select: { id: true },
  });
  if (id % KEPT_PULSES === 0) await transaction.ticketPulse.deleteMany({ where: { id: { lte: id - KEPT_PULSES } } });
}

const lastPulseBefore = (ms: number) =>
  readRows<{ id: number }>('SELECT id FROM TicketPulse WHERE atMs < ? ORDER BY id DESC LIMIT 1', ms)[0]?.id ?? 0;

async function changedBetween(viewer: Viewer, afterId: number, lastId: number): Promise<number[]> {
  const [json] = await jsonRows(Prisma.sql`
    SELECT json_group_array(DISTINCT t.number) AS json FROM TicketPulse p CROSS JOIN Ticket t ON t.number = p.ticketNumber
    WHERE p.id > ${afterId} AND p.id <= ${lastId}
      AND (${visibleSql(viewer)} OR p.withdrawn AND ${Number(maySeeTracker(viewer))})
      AND (NOT p.restricted OR ${Number(mayTriage(viewer))} OR p.insiderId = ${viewer?.id ?? ''})`);
  return JSON.parse(String(json));
}

/** The numbers of the tickets that change for this viewer, from `sinceMs` on and until `signal` ends it. */
export async function* watchTickets(viewer: Viewer, sinceMs: number, signal: AbortSignal): AsyncGenerator<number[]> {
  let seenId = lastPulseBefore(sinceMs - COMMIT_SLACK_MS);
  while (!signal.aborted) {
    const lastId = lastPulseBefore(Number.MAX_SAFE_INTEGER);
    const numbers = lastId > seenId ? await changedBetween(viewer, seenId, lastId) : [];
    seenId = lastId;
    if (numbers.length > 0) yield numbers;
    await sleep(POLL_MS, undefined, { ref: false });
  }
}
