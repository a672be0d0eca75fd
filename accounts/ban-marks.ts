// A ban outlives its account: keyed hashes of the address and the Discord id stay, and neither can sign up again.
import { randomUUID } from 'node:crypto';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { hashToken } from '@/platform/secrets';
import { signedToken } from './links';

interface Identity {
  email: string;
  discordId?: string;
}

const hashesOf = ({ email, discordId }: Identity) =>
  [email, discordId].flatMap((known) => (known ? hashToken(signedToken('ban', known)) : []));

export async function keepMarks({ banMark }: Prisma.TransactionClient, identity: Identity): Promise<void> {
  const banId = randomUUID();
  for (const hash of hashesOf(identity)) {
    await banMark.upsert({ where: { hash }, create: { hash, banId }, update: { banId } });
  }
}

export async function isMarked(identity: Identity): Promise<boolean> {
  return (await database().banMark.count({ where: { hash: { in: hashesOf(identity) } } })) > 0;
}

/** Says whether there were any. */
export async function liftMarks({ banMark }: Prisma.TransactionClient, email: string): Promise<boolean> {
  const mark = await banMark.findFirst({ where: { hash: { in: hashesOf({ email }) } } });
  if (mark) await banMark.deleteMany({ where: { banId: mark.banId } });
  return mark !== null;
}
