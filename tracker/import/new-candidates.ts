import type { Prisma } from '@/platform/database/generated/client';
import { type Candidate, markOf, momentMark } from './candidate';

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

/** Those that are not here yet, oldest first, and the numbers that the others have here by their numbers in the file. */
export async function findNew(client: Prisma.TransactionClient, candidates: Candidate[]) {
  const marks = await client.importMark.findMany();
  const tickets = await client.ticket.findMany({ select: { number: true, createdAt: true } });
  const known = new Map<string, number | undefined>([
    ...marks.map(({ mark, ticketNumber }) => [mark, ticketNumber] as const),
    ...tickets.map(({ number, createdAt }) => [momentMark(number, createdAt.getTime()), number] as const),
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
