// Our own table and not better-auth's API keys, which write to the database on every request that they check.
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { hashToken, randomToken } from '@/platform/secrets';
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
  const found = await database().apiToken.findUnique({
    where: { hash: hashToken(token) },
    select: { user: { select: { id: true, name: true, role: true } } },
  });
  if (!found) throw new Refusal('signedOut', 'This API token is not known, or has been revoked.');
  return found.user;
}
