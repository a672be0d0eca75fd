// The index holds nothing that the tickets do not, so it is made here and not by a migration. It is made again when it
// is not as written below, which also brings back the triggers of a table that a migration has rebuilt.

import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { type ProcessWide, processWide } from '@/platform/process-wide';

const INDEX_VERSION = 1;

/** The text is in the tickets already, and words.ts has cut it. */
const WORDS_ONLY = `content='', contentless_delete=1, tokenize="ascii tokenchars '#+'"`;

const TABLES = {
  // For each ticket, when it was last written, on a clock that counts writes.
  SearchTouch: 'CREATE TABLE SearchTouch (number INTEGER PRIMARY KEY, clock INTEGER NOT NULL)',
  SearchTouchClock: 'CREATE INDEX SearchTouchClock ON SearchTouch (clock)',
  // Tickets and comments whose text has changed since it was indexed.
  SearchQueue: 'CREATE TABLE SearchQueue (entry INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, id INTEGER)',
  SearchState: 'CREATE TABLE SearchState (version INTEGER, indexedEntry INTEGER)',
  SearchTickets: `CREATE VIRTUAL TABLE SearchTickets USING fts5(title, body, externalId, ${WORDS_ONLY})`,
  SearchComments: `CREATE VIRTUAL TABLE SearchComments USING fts5(body, ${WORDS_ONLY})`,
  SearchTerms: `CREATE VIRTUAL TABLE SearchTerms USING fts5(terms, detail=none, ${WORDS_ONLY})`,
};

const touch = (column: string) => (row: string) =>
  `INSERT INTO SearchTouch VALUES (${row}.${column}, (SELECT coalesce(max(clock), 0) + 1 FROM SearchTouch))
   ON CONFLICT DO UPDATE SET clock = excluded.clock;`;
const enqueue = (kind: string, column: string) => (row: string) =>
  `INSERT INTO SearchQueue (kind, id) VALUES ('${kind}', ${row}.${column});`;

function triggers(name: string, table: string, action: (row: string) => string, update = 'UPDATE') {
  const events = {
    Insert: ['INSERT', action('NEW')],
    Update: [update, action('OLD') + action('NEW')],
    Delete: ['DELETE', action('OLD')],
  };
  return Object.entries(events).map(([suffix, [event, statements]]): [string, string] => [
    `Search${name}${suffix}`,
    `CREATE TRIGGER Search${name}${suffix} AFTER ${event} ON ${table} BEGIN ${statements} END`,
  ]);
}

/** A filter or an order may read these tables, and only the rows of the ticket that it judges. */
const TICKET_PARTS = ['TicketLabel', 'AffectedVersion', 'Vote', 'Follower'];

const DEFINITIONS = new Map([
  ...Object.entries(TABLES),
  ...triggers('Ticket', 'Ticket', touch('number')),
  ...TICKET_PARTS.flatMap((table) => triggers(table, table, touch('ticketNumber'))),
  ...triggers('TicketText', 'Ticket', enqueue('ticket', 'number'), 'UPDATE OF number, title, body, externalId'),
  ...triggers('CommentText', 'Comment', enqueue('comment', 'id')),
]);

const storedDefinitions = () =>
  readRows<{ type: string; name: string; sql: string }>(
    "SELECT type, name, sql FROM sqlite_schema WHERE name GLOB 'Search[A-Z]*' AND name NOT GLOB '*_*'",
  );

function isCurrent(): boolean {
  const stored = storedDefinitions();
  if (stored.length !== DEFINITIONS.size || stored.some(({ name, sql }) => DEFINITIONS.get(name) !== sql)) return false;
  return readRows<{ version: number }>('SELECT version FROM SearchState')[0]?.version === INDEX_VERSION;
}

async function install(): Promise<void> {
  if (isCurrent()) return;
  await database().$transaction(async (transaction) => {
    // Asked again under the write lock: another process may have been first.
    if (isCurrent()) return;
    for (const statement of [
      ...storedDefinitions().map(({ type, name }) => `DROP ${type} IF EXISTS "${name}"`),
      ...DEFINITIONS.values(),
      `INSERT INTO SearchState VALUES (${INDEX_VERSION}, 0)`,
      "INSERT INTO SearchQueue (kind, id) SELECT 'ticket', number FROM Ticket ORDER BY number",
      "INSERT INTO SearchQueue (kind, id) SELECT 'comment', id FROM Comment ORDER BY id",
    ]) {
      await transaction.$executeRawUnsafe(statement);
    }
  });
}

const installation: ProcessWide<Promise<void>> = processWide('search tables', () =>
  install().catch(async (error: unknown) => {
    await installation.close();
    throw error;
  }),
);

/** Resolves once the tables and triggers exist. Text may still be waiting: see `indexStaleText`. */
export const indexInstalled = installation.get;
