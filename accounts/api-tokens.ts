// Our own table and not better-auth's API keys, which write to the database on every request that they check.
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { hashToken, randomToken } from '@/platform/secrets';
import { refuseBanned } from './bans';
import { type Member, requireRole, type Viewer } from './viewer';

const MOST_TOKENS = 100;

/** A token that acts as the viewer, with whatever role they have when it is used. It cannot be shown again. */
export async function addToken(viewer: Viewer, input: unknown): Promise<string> {
  const userId = requireRole(viewer, 'tester').id;
  const { name } = parseInput(z.object({ name: line(60) }), input);
  if ((await database().apiToken.count({ where: { userId } })) >= MOST_TOKENS) {
    throw new Refusal('invalid', `An account can have ${MOST_TOKENS} tokens. Revoke one first.`);
  }
  const token = `bp_${randomToken()}`;
  await database().apiToken.create({ data: { userId, name, hash: hashToken(token) } });
  return token;
}

export function listTokens(viewer: Viewer): Promise<{ id: string; name: string; createdAt: Date }[]> {
  return database().apiToken.findMany({
    where: { userId: requireRole(viewer, 'tester').id },
    select: { id: true, name: true, createdAt: true },
    orderBy: { createdAt: 'desc' },
  });
}

export async function revokeToken(viewer: Viewer, input: unknown): Promise<void> {
  const userId = requireRole(viewer, 'tester').id;
  await database().apiToken.deleteMany({ where: { userId, ...parseInput(z.object({ id: z.string() }), input) } });
}

export async function memberOfToken(token: string): Promise<Member> {
  const [found] = readRows<Member & { banReason: string | null }>(
    'SELECT u.id, u.name, u.role, u.banReason FROM ApiToken t JOIN User u ON u.id = t.userId WHERE t.hash = ?',
    hashToken(token),
  );
  if (!found) throw new Refusal('signedOut', 'This API token is not known, or has been revoked.');
  const { banReason, ...member } = found;
  refuseBanned(banReason);
  return member;
}
