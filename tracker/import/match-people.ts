import { randomUUID } from 'node:crypto';
import type { Prisma } from '@/platform/database/generated/client';
import type { Candidate } from './candidate';

/** Finds the people of a file among our accounts. Those of our own export who have none are to get one, as testers. */
export async function matchPeople(client: Prisma.TransactionClient, candidates: Candidate[]) {
  const accounts = await client.user.findMany({
    select: { id: true, name: true, email: true, role: true, accounts: { select: { id: true } } },
  });
  // Anyone can sign up with any address, and would be given its owner's private tickets.
  const unproven = new Set(
    accounts.flatMap(({ id, role, accounts }) => (role === 'tester' && accounts.length > 0 ? id : [])),
  );
  const unmatched = new Map<string, { name: string; email: string }>();
  const idsByEmail = new Map(accounts.map(({ email, id }) => [email, id]));
  const takenIds = new Set(idsByEmail.values());
  const ids = new Map<string, string>();
  const newAccounts: Prisma.UserCreateManyInput[] = [];
  for (const person of candidates.flatMap(({ ticket }) => ticket.people)) {
    const id = idsByEmail.get(person.email) ?? (takenIds.has(person.id) ? randomUUID() : person.id);
    if (id !== person.id && unproven.has(id)) {
      unmatched.set(person.id, person);
      continue;
    }
    if (!idsByEmail.has(person.email)) newAccounts.push({ ...person, id });
    idsByEmail.set(person.email, id);
    takenIds.add(id);
    ids.set(person.id, id);
  }
  // Staff alone, since an assignee sees a private ticket and anyone can take a name.
  const team = accounts.filter(({ role }) => role !== 'tester');
  const teamIds = new Map(
    team.flatMap(({ id, name, email }) => [name, email].map((key) => [key.toLowerCase(), id] as const)),
  );
  return {
    newAccounts,
    unmatched,
    idOf: (theirId: string | null) => ids.get(theirId ?? '') ?? null,
    assigneeIdOf: (name = '') => teamIds.get(name.toLowerCase()) ?? null,
  };
}
export type People = Awaited<ReturnType<typeof matchPeople>>;
