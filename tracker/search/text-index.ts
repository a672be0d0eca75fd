import { setImmediate as letOthersRun } from 'node:timers/promises';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { processWide } from '@/platform/process-wide';
import { indexInstalled } from './index-tables';
import { comparableText } from './terms';
import { idWord, searchableText } from './words';

/** One batch keeps other requests waiting for about a fifth of a second. */
const BATCH_CHARACTERS = 400_000;
const BATCH_ENTRIES = 2000;

interface Entry {
  entry: number;
  kind: 'ticket' | 'comment';
  id: number;
}

interface Text {
  title: string;
  body: string;
  externalId: string | null;
}

const TEXT_OF = {
  ticket: 'SELECT title, body, externalId FROM Ticket WHERE number = ?',
  comment: "SELECT '' title, body, NULL externalId FROM Comment WHERE id = ?",
};

const INDEXES: { table: string; kind: Entry['kind']; columns: Record<string, (text: Text) => string> }[] = [
  {
    table: 'SearchTickets',
    kind: 'ticket',
    columns: {
      title: ({ title }) => searchableText(title),
      body: ({ body }) => searchableText(body),
      externalId: ({ externalId }) => idWord(externalId ?? ''),
    },
  },
  { table: 'SearchTerms', kind: 'ticket', columns: { terms: ({ title, body }) => comparableText(title, body) } },
  { table: 'SearchComments', kind: 'comment', columns: { body: ({ body }) => searchableText(body) } },
];

const waitingEntries = () =>
  readRows<Entry>(`SELECT entry, kind, id FROM SearchQueue ORDER BY entry LIMIT ${BATCH_ENTRIES}`);

/** The texts of the first entries, by id; undefined for one that has been deleted. */
function readBatch(waiting: Entry[]) {
  const texts = { ticket: new Map<number, Text | undefined>(), comment: new Map<number, Text | undefined>() };
  let [characters, lastEntry] = [0, 0];
  for (const { entry, kind, id } of waiting) {
    if (characters > BATCH_CHARACTERS) break;
    const [text] = readRows<Text>(TEXT_OF[kind], id);
    texts[kind].set(id, text);
    characters += text?.body.length ?? 0;
    lastEntry = entry;
  }
  return { texts, lastEntry };
}

async function indexBatch(waiting: Entry[]): Promise<void> {
  const { texts, lastEntry } = readBatch(waiting);
  const statements = INDEXES.flatMap(({ table, kind, columns }): [string, string][] => {
    const rows = [...texts[kind]].flatMap(([id, text]) =>
      text ? [[id, ...Object.values(columns).map((cut) => cut(text))]] : [],
    );
    const names = ['rowid', ...Object.keys(columns)];
    const cells = names.map((_, place) => `value ->> ${place}`);
    return [
      [`DELETE FROM ${table} WHERE rowid IN (SELECT value FROM json_each(?))`, JSON.stringify([...texts[kind].keys()])],
      [`INSERT INTO ${table} (${names}) SELECT ${cells} FROM json_each(?)`, JSON.stringify(rows)],
    ];
  });
  await database().$transaction(async (transaction) => {
    // Another process has been first, and may have indexed newer text than was read here.
    if (readRows('SELECT 1 FROM SearchQueue WHERE entry = ?', waiting[0]!.entry).length === 0) return;
    for (const [statement, rows] of statements) await transaction.$executeRawUnsafe(statement, rows);
    await transaction.$executeRaw`DELETE FROM SearchQueue WHERE entry <= ${lastEntry}`;
    await transaction.$executeRaw`UPDATE SearchState SET indexedEntry = ${lastEntry}`;
  });
}

const progress = processWide<{ batch?: Promise<void> }>('search indexing', () => ({}));

/** Resolves once the index holds all text that was stored before the call, or when `signal` stops it. */
export async function indexStaleText(signal?: AbortSignal): Promise<void> {
  await indexInstalled();
  const state = progress.get();
  const goal = readRows<{ last: number | null }>('SELECT max(entry) last FROM SearchQueue')[0]?.last;
  while (goal && !signal?.aborted && readRows('SELECT 1 FROM SearchQueue WHERE entry = ?', goal).length > 0) {
    state.batch ??= indexBatch(waitingEntries()).finally(() => {
      state.batch = undefined;
    });
    await state.batch;
    await letOthersRun();
  }
}

/** An index only marks what was deleted. This rewrites each one without those words. */
export async function purgeErasedText(): Promise<void> {
  await indexStaleText();
  for (const { table } of INDEXES)
    await database().$executeRawUnsafe(`INSERT INTO ${table} (${table}) VALUES ('optimize')`);
}
