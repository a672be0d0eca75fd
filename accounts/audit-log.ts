// Reading the audit log. Nothing changes or removes an entry.
import { z } from 'zod';
import { csvOf } from '@/platform/csv';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { DAY_MS } from '@/platform/days';
import { type ListPage, pageOf, paging, rowsOfPage } from '@/platform/lists';
import { AUDIT_ACTIONS, audit } from './audit';
import { requireRole, type Viewer } from './viewer';

export const AUDIT_WAYS = ['page', 'api', 'command'] as const;
const ROWS_A_READ = 400;

const day = z.iso.date('must be a day, such as 2027-01-31').optional();

export const auditFilter = z.object({
  q: z
    .string()
    .trim()
    .max(300)
    .optional()
    .describe("Part of a person's name or address, or an account's id or a subject"),
  action: z.enum(AUDIT_ACTIONS).optional(),
  via: z.enum(AUDIT_WAYS).optional(),
  from: day.describe('The first UTC day'),
  to: day.describe('The last UTC day'),
});
type AuditFilter = z.output<typeof auditFilter>;
export const auditQuery = paging(50).extend(auditFilter.shape);

const party = z.object({ id: z.string(), name: z.string().nullable().describe('Null once the account is deleted') });

export const auditEntrySchema = z.object({
  id: z.int(),
  at: z.date(),
  actor: party.nullable().describe('Null for the command'),
  via: z.enum(AUDIT_WAYS),
  action: z.enum(AUDIT_ACTIONS),
  person: party.nullable().describe('Whom it was done to'),
  subject: z.string().nullable().describe('What it was done to'),
  detail: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});
export type AuditEntry = z.output<typeof auditEntrySchema>;

/** SQLite takes a limited number of values in one statement. */
const MOST_PEOPLE_MATCHED = 400;

async function whereOf({ q, action, via, from, to }: AuditFilter): Promise<Prisma.AuditEntryWhereInput> {
  const at = { gte: from && new Date(from), lt: to && new Date(Date.parse(to) + DAY_MS) };
  if (!q) return { action, via, at };
  const people = await database().user.findMany({
    where: { OR: [{ name: { contains: q } }, { email: { contains: q } }] },
    select: { id: true },
    orderBy: { role: 'asc' },
    take: MOST_PEOPLE_MATCHED,
  });
  const ids = { in: [q, ...people.map(({ id }) => id)] };
  return { action, via, at, OR: [{ actorId: ids }, { personId: ids }, { subject: q }] };
}

async function readEntries(where: Prisma.AuditEntryWhereInput, rows: { skip?: number; take: number }) {
  const found = await database().auditEntry.findMany({ where, orderBy: { id: 'desc' }, ...rows });
  const ids = new Set(found.flatMap(({ actorId, personId }) => [actorId ?? '', personId ?? '']));
  const people = await database().user.findMany({ where: { id: { in: [...ids] } }, select: { id: true, name: true } });
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const partyOf = (id: string | null) => (id === null ? null : { id, name: names.get(id) ?? null });
  return found.map((row) =>
    auditEntrySchema.parse({ ...row, actor: partyOf(row.actorId), person: partyOf(row.personId) }),
  );
}

/** Newest first. */
export async function listAudit(viewer: Viewer, query: z.output<typeof auditQuery>): Promise<ListPage<AuditEntry>> {
  requireRole(viewer, 'admin');
  const where = await whereOf(query);
  return pageOf(await readEntries(where, rowsOfPage(query)), query, () => database().auditEntry.count({ where }));
}

async function* csvPieces(where: Prisma.AuditEntryWhereInput): AsyncGenerator<string> {
  yield csvOf([['id', 'at', 'actorId', 'actor', 'via', 'action', 'personId', 'person', 'subject', 'detail']]);
  let lastId: number | undefined;
  do {
    const entries = await readEntries({ ...where, id: { lt: lastId } }, { take: ROWS_A_READ });
    const rows = entries.map(({ id, at, actor, via, action, person, subject, detail }) => [
      ...[id, at, actor?.id, actor?.name, via, action],
      ...[person?.id, person?.name, subject, JSON.stringify(detail)],
    ]);
    yield csvOf(rows, { continued: true });
    lastId = entries[ROWS_A_READ - 1]?.id;
  } while (lastId !== undefined);
}

/** Every entry that passes the filter, in pieces of one CSV file. */
export async function exportAudit(viewer: Viewer, filter: AuditFilter): Promise<AsyncGenerator<string>> {
  await audit(database(), requireRole(viewer, 'admin'), 'audit.exported');
  return csvPieces(await whereOf(filter));
}
