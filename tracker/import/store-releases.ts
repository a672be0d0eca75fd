import type { Prisma } from '@/platform/database/generated/client';
import { versionKey } from '@/tracker/releases/spellings';
import type { Candidate } from './candidate';

/** Adds the releases of our own export that this portal lacks. No webhook announces them. */
export async function storeReleases(transaction: Prisma.TransactionClient, candidates: Candidate[]): Promise<void> {
  const here = await transaction.release.findMany({ select: { version: true } });
  const brought = candidates.flatMap(({ ticket }) => ticket.releases ?? []);
  const byKey = new Map(brought.map((release) => [versionKey(release.version), release]));
  for (const { version } of here) byKey.delete(versionKey(version));
  await transaction.release.createMany({ data: [...byKey.values()] });
}
