// What each qualifier of a search means.

import { requireRole, type Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { DAY_MS, HOUR_MS, startOfDay, TimeZone } from '@/platform/days';
import { fieldRefusal } from '@/platform/refusal';
import { readSql } from '@/tracker/records';
import { moment } from '@/tracker/ticket-query';
import {
  CLOSED_STATUSES,
  OPEN_STATUSES,
  PRIORITIES,
  STATUSES,
  type Status,
  stageOf,
  TYPES,
} from '@/tracker/vocabulary';
import { COLUMNS } from './orders';
import { between, type SlotSet, without } from './slot-set';
import { parseSortValue, SORT_COLUMNS, type Sorting, sortValue } from './sorting';
import type { Qualifier } from './syntax';
import type { TicketSets } from './ticket-sets';

const { sql } = Prisma;

export interface Searcher {
  viewer: Viewer;
  sets: TicketSets;
  timezone: string;
  nowMs: number;
}

/** A table of conditions by name. Names are matched without regard to case, dashes or underscores. */
type Named = Record<string, (viewer: Viewer) => Prisma.Sql>;

const idOf = (viewer: Viewer) => requireRole(viewer, 'tester').id;
const inStatus = (statuses: readonly Status[]) => () => sql`t.stage IN (${Prisma.join(statuses.map(stageOf))})`;
const hasRow = (table: string, condition = sql`TRUE`) =>
  sql`EXISTS (SELECT 1 FROM ${Prisma.raw(table)} WHERE ticketNumber = t.number AND ${condition})`;

const OPEN_OR_CLOSED = { open: inStatus(OPEN_STATUSES), closed: inStatus(CLOSED_STATUSES) };
const BY_STATUS = Object.fromEntries(STATUSES.map((status) => [status, inStatus([status])]));
const BY_TYPE = Object.fromEntries(TYPES.map((type) => [type, () => sql`t.type = ${type}`]));
const STATES: Named = {
  ...OPEN_OR_CLOSED,
  private: () => sql`t.private`,
  public: () => sql`NOT t.private`,
  locked: () => sql`t.locked`,
  hidden: () => sql`t.hidden`,
  following: (viewer) => hasRow('Follower', sql`userId = ${idOf(viewer)}`),
  voted: (viewer) => hasRow('Vote', sql`userId = ${idOf(viewer)}`),
};
const FILLED: Named = {
  assignee: () => sql`t.assigneeId IS NOT NULL`,
  label: () => hasRow('TicketLabel'),
  priority: () => sql`t.priority IS NOT NULL`,
  version: () => hasRow('AffectedVersion'),
  fixed: () => sql`t.fixedVersion IS NOT NULL`,
};

const SORT_NAMES = SORT_COLUMNS.map((sort) => sortValue({ sort }));
const DAYS = ['today', '>7d', '>30d', '<30d'];

/** The values that are offered whatever the tickets hold. */
export const FIXED_VALUES: Record<Qualifier, string[]> = {
  is: Object.keys(STATES),
  type: [...TYPES],
  status: [...Object.keys(OPEN_OR_CLOSED), ...STATUSES],
  priority: [...PRIORITIES.map(String), 'none', '>=4'],
  label: [],
  assignee: ['@me'],
  author: ['@me'],
  version: [],
  fixed: [],
  votes: ['>0', '>=5', '>=20'],
  created: DAYS,
  updated: DAYS,
  closed: DAYS,
  number: [],
  no: Object.keys(FILLED),
  has: Object.keys(FILLED),
  sort: SORT_NAMES,
};

function refuse(qualifier: Qualifier, value: string, expected = FIXED_VALUES[qualifier].join(', ')): never {
  throw fieldRefusal('q', 'invalid', `${qualifier}:${value} is not understood. After ${qualifier}: write ${expected}.`);
}

const bare = (name: string) => name.toLowerCase().replace(/[-_ '’]/g, '');

function named(qualifier: Qualifier, table: Named) {
  return (value: string, { sets, viewer }: Searcher) => {
    const [, condition] =
      Object.entries(table).find(([name]) => bare(name) === bare(value)) ?? refuse(qualifier, value);
    return sets.where(condition(viewer));
  };
}

/** The least and the most that a value stands for: a day has two ends. */
type Span = [least: number, most: number];

/** Reads `5`, `>5`, `>=5`, `<5`, `<=5` and `2..5`, of which either end may be `*`. */
function rangeOf(text: string, spanOf: (value: string) => Span): Span {
  const ends = text.split('..');
  if (ends.length === 2) {
    const [from, to] = ends.map((end): Span => (end === '*' || end === '' ? [-Infinity, Infinity] : spanOf(end)));
    return [from![0], to![1]];
  }
  const sign = /^[<>]?=?/.exec(text)![0];
  const [least, most] = spanOf(text.slice(sign.length));
  if (sign.startsWith('>')) return [sign === '>' ? most + 1 : least, Infinity];
  if (sign.startsWith('<')) return [-Infinity, sign === '<' ? least - 1 : most];
  return [least, most];
}

function counted(qualifier: 'priority' | 'votes' | 'number', digits: RegExp, expected: string) {
  return (value: string, { sets }: Searcher) => {
    const range = rangeOf(value, (end) => (digits.test(end) ? [+end, +end] : refuse(qualifier, value, expected)));
    return between(sets.column(COLUMNS[qualifier]), ...range);
  };
}

const UNIT_MS: Record<string, number> = { h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS };
const AGO = /^(\d{1,4})([hdw])$/;

function dated(qualifier: 'created' | 'updated' | 'closed') {
  return (value: string, { sets, timezone, nowMs }: Searcher) => {
    const spanOf = (end: string): Span => {
      const [, count, unit = ''] = AGO.exec(end) ?? [];
      if (count) return [nowMs - +count * UNIT_MS[unit]!, nowMs - +count * UNIT_MS[unit]!];
      const day = end === 'today' ? new TimeZone(timezone).dateOf(nowMs) : end.toUpperCase();
      if (!moment.safeParse(day).success) refuse(qualifier, value, 'a day such as 2027-01-31, >2027-01-31 or >7d');
      if (day.includes('T')) return [Date.parse(day), Date.parse(day)];
      return [+startOfDay(day, timezone), +startOfDay(day, timezone, 1) - 1];
    };
    const text = value.toLowerCase();
    return between(sets.column(COLUMNS[`${qualifier}At`]), ...rangeOf(AGO.test(text) ? `>${text}` : text, spanOf));
  };
}

/** SQLite folds the case of ASCII only; GLOB with both cases of each letter serves for any script. */
function anyCase(text: string): string {
  return text.replace(/[\p{L}*?[]/gu, (letter) => {
    const cases = [letter, letter.toLowerCase(), letter.toUpperCase()].filter((each) => [...each].length === 1);
    return `[${cases.join('')}]`;
  });
}

/** `0.91.*` stands for all that begin so. */
const pattern = (value: string) => (value.endsWith('*') ? `${anyCase(value.slice(0, -1))}*` : anyCase(value));

function person(column: 'authorId' | 'assigneeId') {
  const field = Prisma.raw(`t.${column}`);
  return (value: string, { sets, viewer }: Searcher) => {
    if (value.toLowerCase() === '@me') return sets.where(sql`${field} = ${idOf(viewer)}`);
    const name = anyCase(value.replace(/^@/, ''));
    // Looked up first, since a kept set would not notice a change of name.
    const { ids } = readSql<{ ids: string }>(
      sql`SELECT json_group_array(id) ids FROM User WHERE name GLOB ${name}`,
    )[0]!;
    const imported = column === 'authorId' ? sql`OR t.externalAuthor GLOB ${name}` : Prisma.empty;
    return sets.where(sql`${field} IN (SELECT value FROM json_each(${ids})) ${imported}`);
  };
}

const filled = named('has', FILLED);
const priority = counted('priority', /^[0-5]$/, '0 to 5, none, or a range such as >=4 or 1..3');
const numbered = counted('number', /^\d{1,9}$/, 'a ticket number, or a range such as 100..200');
const unfilled = (value: string, searcher: Searcher) =>
  without(searcher.sets.where(sql`TRUE`), named('no', FILLED)(value, searcher));

/** The tickets that one value of a qualifier stands for, whoever may see them. */
export const FILTERS: Record<Exclude<Qualifier, 'sort'>, (value: string, searcher: Searcher) => SlotSet> = {
  is: named('is', { ...STATES, ...BY_STATUS, ...BY_TYPE }),
  type: named('type', BY_TYPE),
  status: named('status', { ...OPEN_OR_CLOSED, ...BY_STATUS }),
  priority: (value, searcher) => (bare(value) === 'none' ? unfilled('priority', searcher) : priority(value, searcher)),
  label: (value, { sets }) => sets.where(hasRow('TicketLabel', sql`name GLOB ${pattern(value)}`)),
  assignee: person('assigneeId'),
  author: person('authorId'),
  version: (value, { sets }) => sets.where(hasRow('AffectedVersion', sql`version GLOB ${pattern(value)}`)),
  fixed: (value, { sets }) => sets.where(sql`t.fixedVersion GLOB ${pattern(value)}`),
  votes: counted('votes', /^\d{1,9}$/, 'a number, or a range such as >=5 or 1..10'),
  created: dated('created'),
  updated: dated('updated'),
  closed: dated('closed'),
  number: (value, searcher) => numbered(value.replaceAll('#', ''), searcher),
  no: unfilled,
  has: filled,
};

export const sortingOf = (value: string): Sorting =>
  parseSortValue(value) ?? refuse('sort', value, `${SORT_NAMES.join(', ')}, perhaps with -asc or -desc`);
