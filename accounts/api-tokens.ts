// Our own table and not better-auth's API keys, which write to the database on every request that they check.
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { type ListPage, pageOf, paging, rowsOfPage } from '@/platform/lists';
import { line, parseInput } from '@/platform/parse-input';
import { processWide } from '@/platform/process-wide';
import { messageOf, Refusal } from '@/platform/refusal';
import { hashToken, randomToken } from '@/platform/secrets';
import { audit } from './audit';
import { refuseBanned } from './bans';
import { role } from './schemas';
import { hasRole, type Member, requireRole, type Viewer } from './viewer';

const MOST_TOKENS = 100;
const LAST_USE_PRECISION_MS = 60_000;

export const tokensQuery = paging(50).extend({
  q: z.string().trim().max(300).default('').describe("In its name, or its owner's name or address"),
});

export const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: z.date(),
  lastUsedAt: z.date().nullable().describe('To the minute'),
  owner: z.object({ id: z.string(), name: z.string(), email: z.string(), role }),
});
export type Token = z.output<typeof tokenSchema>;

const select = { id: true, name: true, createdAt: true, lastUsedAt: true };

/** A token that acts as the viewer, with whatever role they have when it is used. It cannot be shown again. */
export async function addToken(viewer: Viewer, input: unknown, madeBy?: Member): Promise<string> {
  const owner = requireRole(viewer, 'tester');
  const userId = owner.id;
  const { name } = parseInput(z.object({ name: line(60) }), input);
  const token = `bp_${randomToken()}`;
  await database().$transaction(async (transaction) => {
    if ((await transaction.apiToken.count({ where: { userId } })) >= MOST_TOKENS) {
      throw new Refusal('invalid', `An account can have ${MOST_TOKENS} tokens. Revoke one first.`);
    }
    const { id } = await transaction.apiToken.create({ data: { userId, name, hash: hashToken(token) } });
    await audit(transaction, madeBy ?? owner, 'token.made', { personId: userId, subject: id });
  });
  return token;
}

export function listTokens(viewer: Viewer): Promise<Omit<Token, 'owner'>[]> {
  const userId = requireRole(viewer, 'tester').id;
  return database().apiToken.findMany({ where: { userId }, select, orderBy: { createdAt: 'desc' } });
}

/** Everyone's, the last used first. */
export async function listAllTokens(viewer: Viewer, query: z.output<typeof tokensQuery>): Promise<ListPage<Token>> {
  requireRole(viewer, 'admin');
  const holding = { contains: query.q };
  const where = { OR: [{ name: holding }, { user: { name: holding } }, { user: { email: holding } }] };
  const rows = await database().apiToken.findMany({
    where,
    select: { ...select, user: { select: { id: true, name: true, email: true, role: true } } },
    orderBy: [{ lastUsedAt: 'desc' }, { createdAt: 'desc' }, { id: 'asc' }],
    ...rowsOfPage(query),
  });
  const items = rows.map(({ user, ...token }) => ({ ...token, owner: user }));
  return pageOf(items, query, () => database().apiToken.count({ where }));
}

/** One's own, or for an admin anyone's. Says whether there was such a token. */
export async function revokeToken(viewer: Viewer, input: unknown): Promise<boolean> {
  const member = requireRole(viewer, 'tester');
  const { id } = parseInput(z.object({ id: z.string() }), input);
  const where = hasRole(member, 'admin') ? { id } : { id, userId: member.id };
  return database().$transaction(async (transaction) => {
    const token = await transaction.apiToken.findUnique({ where });
    if (!token) return false;
    await transaction.apiToken.delete({ where });
    await audit(transaction, member, 'token.revoked', { personId: token.userId, subject: id });
    return true;
  });
}

const usesBeingNoted = processWide('token uses', () => new Set<string>());

/** The request does not wait for it, so a read never queues behind someone's write. */
function noteUse(hash: string): void {
  const noting = usesBeingNoted.get();
  if (noting.has(hash)) return;
  noting.add(hash);
  database()
    .apiToken.updateMany({ where: { hash }, data: { lastUsedAt: new Date() } })
    .catch((error: unknown) => console.warn(`A token's use was not noted: ${messageOf(error)}`))
    .finally(() => noting.delete(hash));
}

export async function memberOfToken(token: string): Promise<Member> {
  const hash = hashToken(token);
  const [found] = readRows<Member & Record<'banReason' | 'lastUsedAt', string | null>>(
    'SELECT u.id, u.name, u.role, u.banReason, t.lastUsedAt FROM ApiToken t JOIN User u ON u.id = t.userId WHERE t.hash = ?',
    hash,
  );
  if (!found) throw new Refusal('signedOut', 'This API token is not known, or has been revoked.');
  const { banReason, lastUsedAt, ...member } = found;
  refuseBanned(banReason);
  if (!lastUsedAt || Date.now() - Date.parse(lastUsedAt) > LAST_USE_PRECISION_MS) noteUse(hash);
  return { ...member, via: 'api' };
}
