import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { type ListPage, paging, rowsOfPage } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal, Refusal } from '@/platform/refusal';
import { audit } from './audit';
import { isMarked, liftMarks } from './ban-marks';
import { email, LONGEST_NAME, name, role } from './schemas';
import { requireRole, type Viewer } from './viewer';

export const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  createdAt: z.date(),
  bannedAt: z.date().nullable(),
});
export type Person = z.output<typeof personSchema>;

export const roleChange = z.strictObject({ role });
export const peopleQuery = paging(50).extend({ q: z.string().trim().default('') });
export const newPerson = z.object({ email, role: role.default('tester'), name: name.optional() });
const select = { id: true, name: true, email: true, role: true, createdAt: true, bannedAt: true };

async function refuseExisting(address: string): Promise<void> {
  if (await database().user.findUnique({ where: { email: address }, select })) {
    throw fieldRefusal('email', 'taken', `${address} has an account already.`);
  }
}

export async function refuseTakenEmail(address: string): Promise<void> {
  await refuseExisting(address);
  if (await isMarked({ email: address })) {
    throw new Refusal('invalid', `${address} belonged to a banned account. Only an admin can add it again.`);
  }
}

/** An account without a password. Its owner sets one through a password link. It ends the ban of a deleted account. */
export async function addPerson(viewer: Viewer, input: unknown): Promise<Person> {
  const admin = requireRole(viewer, 'admin');
  const given = parseInput(newPerson, input);
  await refuseExisting(given.email);
  const localPart = given.email.slice(0, Math.min(given.email.indexOf('@'), LONGEST_NAME));
  const data = { ...given, id: randomUUID(), name: given.name ?? localPart };
  return database().$transaction(async (transaction) => {
    await audit(transaction, admin, 'account.added', { personId: data.id, detail: { role: data.role } });
    if (await liftMarks(transaction, data.email)) await audit(transaction, admin, 'ban.lifted', { personId: data.id });
    return transaction.user.create({ data, select });
  });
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

export async function personOfId(viewer: Viewer, id: string): Promise<Person> {
  requireRole(viewer, 'admin');
  const person = await database().user.findUnique({ where: { id }, select });
  if (!person) throw new Refusal('notFound', 'There is no such account.');
  return person;
}

/** The team first, then the newest testers, whose name or address holds `q`. */
export async function listPeople(viewer: Viewer, query: z.output<typeof peopleQuery>): Promise<ListPage<Person>> {
  requireRole(viewer, 'admin');
  const where = { OR: [{ name: { contains: query.q } }, { email: { contains: query.q } }] };
  return {
    items: await database().user.findMany({
      where,
      select,
      orderBy: [{ role: 'asc' }, { createdAt: 'desc' }],
      ...rowsOfPage(query),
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
  return database().$transaction(async (transaction) => {
    const from = (await transaction.user.findUniqueOrThrow({ where: { id }, select })).role;
    const detail = { from, to: given.role };
    if (from !== given.role) await audit(transaction, admin, 'role.changed', { personId: id, detail });
    return transaction.user.update({ where: { id }, data: { role: given.role }, select });
  });
}
