import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal, Refusal } from '@/platform/refusal';
import { email, LONGEST_NAME, name, role } from './schemas';
import { type Member, requireRole, type Viewer } from './viewer';

export interface Person extends Member {
  email: string;
  createdAt: Date;
}

export const PEOPLE_A_PAGE = 50;
const select = { id: true, name: true, email: true, role: true, createdAt: true };

export async function refuseTakenEmail(address: string): Promise<void> {
  if (await database().user.findUnique({ where: { email: address }, select })) {
    throw fieldRefusal('email', 'taken', `${address} has an account already.`);
  }
}

/** An account without a password. Its owner sets one through a password link. */
export async function addPerson(viewer: Viewer, input: unknown): Promise<Person> {
  requireRole(viewer, 'admin');
  const given = parseInput(z.object({ email, role, name: name.optional() }), input);
  await refuseTakenEmail(given.email);
  const localPart = given.email.slice(0, Math.min(given.email.indexOf('@'), LONGEST_NAME));
  return database().user.create({ data: { ...given, id: randomUUID(), name: given.name ?? localPart }, select });
}

export async function findPerson(viewer: Viewer, address: string): Promise<Person> {
  requireRole(viewer, 'admin');
  const person = await database().user.findUnique({
    where: parseInput(z.object({ email }), { email: address }),
    select,
  });
  if (!person) throw new Refusal('notFound', `No account has the address ${address}.`);
  return person;
}

/** The team first, then the newest testers, whose name or address holds `search`. */
export async function listPeople(viewer: Viewer, search: string): Promise<{ items: Person[]; total: number }> {
  requireRole(viewer, 'admin');
  const where = { OR: [{ name: { contains: search } }, { email: { contains: search } }] };
  return {
    items: await database().user.findMany({
      where,
      select,
      orderBy: [{ role: 'asc' }, { createdAt: 'desc' }],
      take: PEOPLE_A_PAGE,
    }),
    total: await database().user.count({ where }),
  };
}

export async function setRole(viewer: Viewer, input: unknown): Promise<Person> {
  const admin = requireRole(viewer, 'admin');
  const given = parseInput(z.object({ email, role }), input);
  const { id } = await findPerson(viewer, given.email);
  // So that the pages cannot leave the portal without an admin.
  if (id === admin.id) throw new Refusal('forbidden', 'Ask another admin to change your own role.');
  return database().user.update({ where: { id }, data: { role: given.role }, select });
}

export async function rename(viewer: Viewer, input: unknown): Promise<void> {
  const { id } = requireRole(viewer, 'tester');
  await database().user.update({ where: { id }, data: parseInput(z.object({ name }), input), select });
}
