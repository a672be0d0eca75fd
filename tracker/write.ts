// What the verbs of this folder share.

import { type Member, OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { hashToken } from '@/platform/secrets';
import { noSuchTicket, visibleTicket } from './visibility';

/** One transaction, by one member, at one time. */
export interface Write {
  transaction: Prisma.TransactionClient;
  actor: Member;
  at: Date;
}

export function writing<Result>(actor: Member, at: Date, work: (write: Write) => Promise<Result>): Promise<Result> {
  return database().$transaction((transaction) => work({ transaction, actor, at }));
}

/** The operator has no account for a record to point to. */
export const accountIdOf = ({ id }: Member) => (id === OPERATOR.id ? null : id);

export async function storedTicket({ transaction, actor }: Write, number: number | string) {
  const found = await transaction.ticket.findUnique({ where: visibleTicket(actor, number) });
  if (!found) throw noSuchTicket();
  return found;
}
export type StoredTicket = Awaited<ReturnType<typeof storedTicket>>;

/** The content counts too: a form that the Back button brought back has its old key, and may hold something new. */
export function storedDraftKey(...input: [{ draftKey?: string }, ...unknown[]]): string | null {
  return input[0].draftKey ? hashToken(JSON.stringify(input)) : null;
}
