import { z } from 'zod';
import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { folded } from '@/platform/lists';
import { isRefusal } from '@/platform/refusal';
import { listTickets } from '@/tracker/list-tickets';
import { readSql } from '@/tracker/records';
import { ticket } from '@/tracker/schemas';
import { visibleSql } from '@/tracker/visibility';
import { FIXED_VALUES } from './qualifiers';
import { type Clause, LONGEST_SEARCH, parseSearch, QUALIFIERS, type Qualifier, writeQualifier } from './syntax';

const MOST_VALUES = 50;
const MOST_TICKETS = 5;

export const suggestionQuery = z.object({
  q: z.string().max(LONGEST_SEARCH).default('').describe('The search up to the caret'),
});

export const suggestions = z.object({
  completions: z.array(
    z.object({
      qualifier: z.enum(QUALIFIERS),
      value: z.string().optional(),
      q: z.string().describe('The search with its last word completed'),
    }),
  ),
  tickets: z.array(ticket.pick({ number: true, title: true, status: true })),
});
export type Suggestions = z.output<typeof suggestions>;

/** Each `value` in use, with the tickets that have it: a value is offered only if the viewer may see one of them. */
const ofRows = (table: string, column: string) => (visible: Prisma.Sql) =>
  Prisma.sql`SELECT value FROM (SELECT DISTINCT ${Prisma.raw(column)} value FROM ${Prisma.raw(table)}) WHERE EXISTS (
    SELECT 1 FROM ${Prisma.raw(table)} r CROSS JOIN Ticket t ON t.number = r.ticketNumber
    WHERE r.${Prisma.raw(column)} = value AND (${visible}))`;
const ofPeople = (column: string) => (visible: Prisma.Sql) =>
  Prisma.sql`SELECT DISTINCT u.name value FROM User u
    WHERE EXISTS (SELECT 1 FROM Ticket t WHERE t.${Prisma.raw(column)} = u.id AND (${visible}))`;

const VALUES_IN_USE: Partial<Record<Qualifier, (visible: Prisma.Sql) => Prisma.Sql>> = {
  label: ofRows('TicketLabel', 'name'),
  version: ofRows('AffectedVersion', 'version'),
  fixed: (visible) =>
    Prisma.sql`SELECT value FROM (SELECT DISTINCT fixedVersion value FROM Ticket WHERE fixedVersion NOTNULL)
      WHERE EXISTS (SELECT 1 FROM Ticket t WHERE t.fixedVersion = value AND (${visible}))`,
  assignee: ofPeople('assigneeId'),
  author: ofPeople('authorId'),
};

const NEED_AN_ACCOUNT = ['@me', 'following', 'voted', 'private', 'hidden'];
const alphabet = new Intl.Collator('en', { numeric: true });

function valuesOf(viewer: Viewer, qualifier: Qualifier): string[] {
  const select = VALUES_IN_USE[qualifier]?.(visibleSql(viewer));
  const inUse = select ? readSql<{ value: string }>(select).map((row) => row.value) : [];
  inUse.sort(alphabet.compare);
  if (qualifier === 'version' || qualifier === 'fixed') inUse.reverse();
  return [...FIXED_VALUES[qualifier].filter((value) => viewer || !NEED_AN_ACCOUNT.includes(value)), ...inUse];
}

function completionsOf(viewer: Viewer, q: string, last?: Clause): Suggestions['completions'] {
  const before = `${q.slice(0, last?.start)}${last?.isNegated ? '-' : ''}`;
  if (!last?.qualifier) {
    const typed = last?.values[0]?.toLowerCase() ?? '';
    const names = last?.isQuoted ? [] : QUALIFIERS.filter((name) => name.startsWith(typed));
    return names.map((qualifier) => ({ qualifier, q: `${before}${qualifier}:` }));
  }
  const { qualifier, values, source } = last;
  const chosen = source.endsWith(',') ? values : values.slice(0, -1);
  const typed = folded(values[chosen.length] ?? '');
  const startsSo = (value: string) => Number(folded(value).startsWith(typed));
  return valuesOf(viewer, qualifier)
    .filter((value) => !chosen.includes(value) && folded(value).includes(typed))
    .sort((a, b) => startsSo(b) - startsSo(a))
    .slice(0, MOST_VALUES)
    .map((value) => ({ qualifier, value, q: `${before}${writeQualifier(qualifier, [...chosen, value])} ` }));
}

async function bestTickets(viewer: Viewer, q: string): Promise<Suggestions['tickets']> {
  try {
    const { items } = await listTickets(viewer, { q, sort: 'relevance', page: 1, limit: MOST_TICKETS });
    return items.map(({ number, title, status }) => ({ number, title, status }));
  } catch (error) {
    // A qualifier that is not understood is explained when the search is sent.
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** What may follow a search that is being typed: qualifiers or their values, and the tickets that match its words. */
export async function suggest(viewer: Viewer, q: string): Promise<Suggestions> {
  const clauses = parseSearch(q);
  const last = clauses.find(({ start, source }) => start + source.length === q.length);
  const hasWords = !last?.qualifier && clauses.some((clause) => !clause.qualifier);
  return {
    completions: hasWords && !last ? [] : completionsOf(viewer, q, last),
    tickets: hasWords ? await bestTickets(viewer, q) : [],
  };
}
