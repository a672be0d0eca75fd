import type { Prisma } from '@/platform/database/generated/client';
import { DAY_MS } from '@/platform/days';
import { type Candidate, markOf, marksOf, momentMark } from './candidate';

/** Rows without ids that read the same are still two tickets, so the second is marked as the second. */
function withDistinctMarks(candidates: Candidate[]): Candidate[] {
  const seen = new Map<string, number>();
  return candidates.map((candidate) => {
    const { ticket, marks } = candidate;
    if (ticket.externalId !== undefined || ticket.number !== null) return candidate;
    const earlier = seen.get(marks.join()) ?? 0;
    seen.set(marks.join(), earlier + 1);
    return earlier === 0 ? candidate : { ...candidate, marks: [markOf(marks, earlier)] };
  });
}

/** In our own CSV a ticket made at midnight, as from a sheet's bare date, has no telling time. Its text tells. */
async function midnightMarks(client: Prisma.TransactionClient, tickets: { number: number; createdAt: Date }[]) {
  const numbers = tickets.flatMap(({ number, createdAt }) => (+createdAt % DAY_MS === 0 ? number : []));
  const rows = await client.ticket.findMany({
    where: { number: { in: numbers } },
    select: { number: true, title: true, body: true, createdAt: true },
  });
  return rows.flatMap(({ number, createdAt, ...texts }) =>
    marksOf({ externalId: String(number), ...texts }, { createdMs: +createdAt }).map((mark) => [mark, number] as const),
  );
}

/** Those that are not here yet, oldest first, and the numbers that the others have here by their numbers in the file. */
export async function findNew(client: Prisma.TransactionClient, candidates: Candidate[]) {
  const marks = await client.importMark.findMany();
  const tickets = await client.ticket.findMany({ select: { number: true, createdAt: true } });
  const known = new Map<string, number | undefined>([
    ...marks.map(({ mark, ticketNumber }) => [mark, ticketNumber] as const),
    ...tickets.map(({ number, createdAt }) => [momentMark(number, createdAt.getTime()), number] as const),
    ...(await midnightMarks(client, tickets)),
  ]);
  const numbers = new Map<number, number>();
  const fresh = withDistinctMarks(candidates).filter(({ ticket, marks }) => {
    const mark = marks.find((one) => known.has(one));
    const numberHere = mark && known.get(mark);
    if (numberHere && ticket.number !== null) numbers.set(ticket.number, numberHere);
    if (mark) return false;
    // Pages of an export may overlap.
    for (const one of marks) known.set(one, undefined);
    return true;
  });
  fresh.sort((a, b) => +a.ticket.createdAt - +b.ticket.createdAt);
  return { fresh, numbers, taken: new Set(tickets.map(({ number }) => number)) };
}
export type NewCandidates = Awaited<ReturnType<typeof findNew>>;
