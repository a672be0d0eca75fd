import type { Prisma } from '@/platform/database/generated/client';
import { type Member, OPERATOR } from './viewer';

/** These names are stored: add to them, and never change one. */
export const AUDIT_ACTIONS = [
  'account.added',
  'account.exported',
  'account.deleted',
  'role.changed',
  'ban.imposed',
  'ban.lifted',
  'invitation.made',
  'invitation.revoked',
  'access.changed',
  'token.made',
  'token.revoked',
  'password.linked',
  'password.set',
  'password.changed',
  'discord.connected',
  'discord.disconnected',
  'webhook.added',
  'webhook.removed',
  'site.added',
  'site.removed',
  'retention.changed',
  'source.forgotten',
  'quota.changed',
  'board.takenDown',
  'board.restored',
  'board.deleted',
  'instrument.deleted',
  'script.published',
  'script.withdrawn',
  'tickets.imported',
  'tickets.exported',
  'audit.exported',
  'backup.made',
  'backup.restored',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** Ids, counts and settings only. Entries outlive accounts, so they hold no name, address, secret or text of a user. */
export interface AuditFacts {
  /** Whom it was done to. */
  personId?: string;
  /** What it was done to, such as a board's id or a host. */
  subject?: string;
  detail?: Record<string, string | number | boolean | null>;
}

/** Pass the transaction of the change, so that both are stored or neither. */
export async function audit(
  client: Prisma.TransactionClient,
  actor: Member,
  action: AuditAction,
  { detail = {}, ...about }: AuditFacts = {},
): Promise<void> {
  const by = actor.id === OPERATOR.id ? { via: 'command' } : { actorId: actor.id, via: actor.via ?? 'page' };
  await client.auditEntry.create({ data: { ...by, action, ...about, detail }, select: { id: true } });
}
