// What staff took down does not come back as a new board of the same account, even after that deleted the old one.
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';
import { hashToken } from '@/platform/secrets';

/** For one account only: the file may be someone else's work, who may still share it. */
const markOf = (ownerId: string, fileHash: string) => hashToken(`${ownerId} ${fileHash}`);

export async function markTakenDown(client: Prisma.TransactionClient, boardId: string, ownerId: string) {
  const versions = await client.boardVersion.groupBy({ by: ['fileHash'], where: { boardId } });
  await client.takenDownFile.createMany({
    data: versions.map(({ fileHash }) => ({ boardId, mark: markOf(ownerId, fileHash) })),
  });
}

export async function refuseTakenDown(ownerId: string, fileHash: string): Promise<void> {
  const isMarked = await database().takenDownFile.findFirst({ where: { mark: markOf(ownerId, fileHash) } });
  const where = { fileHash, board: { ownerId, takenDownAt: { not: null } } };
  if (isMarked || (await database().boardVersion.findFirst({ where, select: { number: true } }))) {
    throw new Refusal('forbidden', 'Staff took down a board of yours with this file. Ask them to restore it.');
  }
}
