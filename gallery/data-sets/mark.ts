// A board's mark holds only while its `testedBy` is this release, whose simulator and built-in scripts gave it.
import { version } from '@/package.json';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';

export const TESTED = { testedBy: version };
export const MARKED = { ...TESTED, passesTests: true };
/** Also ends the claim of a run that is under way. */
export const UNTESTED = { testedBy: null, passesTests: null, hasModParts: null };

export const isTested = ({ testedBy }: { testedBy: string | null }) => testedBy === TESTED.testedBy;

/** Makes a write that may change how a board's sets run, and takes its mark away in the same transaction. */
export async function withRetest<Result>(id: string, write: Prisma.PrismaPromise<Result>): Promise<Result> {
  return (await database().$transaction([write, database().board.updateMany({ where: { id }, data: UNTESTED })]))[0];
}

/** For the transaction that publishes or withdraws a script. */
export async function unmarkBoardsWithModParts(transaction: Prisma.TransactionClient): Promise<void> {
  const where = { testedBy: { not: null }, OR: [{ hasModParts: true }, { hasModParts: null }] };
  await transaction.board.updateMany({ where, data: UNTESTED });
}
