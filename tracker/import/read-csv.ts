import { TimeZone } from '@/platform/days';
import { fieldRefusal, Refusal } from '@/platform/refusal';
import { isClosed, type Status } from '@/tracker/vocabulary';
import { at, type Candidate, foreignCandidate, publicName } from './candidate';
import type { Field } from './columns';
import { type DateOrder, orderOfDates, readDate } from './dates';
import type { Reading } from './reading';
import { readTable, type Table } from './table';
import { bare, isBlank, yesOrNo } from './words';

const DATE_FIELDS = ['created', 'updated', 'closed'] as const;
/** How Jira packs a comment into a cell. */
const DATE_AUTHOR_TEXT = /^([^;\n]{6,40});([^;\n]*);(.*)$/s;
const SUMMING_UP = /^((grand |sub)?totals?|sum)\W*$|^generated at /i;

/** An export puts an apostrophe before text that a spreadsheet would run. */
const unguarded = (cell: string) => cell.replace(/^'(?=[=+\-@\t\r＝＋－＠])/, '').normalize('NFC');

/** One row, by field. */
class Row {
  constructor(
    private readonly table: Table,
    private readonly cells: string[],
  ) {}

  texts(field: Field): string[] {
    return (this.table.fields.get(field) ?? []).map((index) => unguarded(this.cells[index] ?? ''));
  }

  text(field: Field): string {
    return this.texts(field)[0] ?? '';
  }

  words(field: Field): string[] {
    return this.texts(field).flatMap((text) => (isBlank(text) ? [] : text.trim()));
  }

  word(field: Field): string {
    return this.words(field)[0] ?? '';
  }

  list(field: Field): string[] {
    return this.words(field).flatMap((text) => text.split(/\s*[,;]\s*/).filter(Boolean));
  }
}

function dateOrderOf(rows: Row[]): DateOrder {
  const order = orderOfDates(rows.flatMap((row) => DATE_FIELDS.flatMap((field) => row.words(field))));
  if (typeof order === 'string') return order;
  throw fieldRefusal(
    'dateOrder',
    'required',
    `"${order.unsure}" could begin with the day or the month, and no other date settles it. Give the date order: day-first or month-first.`,
  );
}

/** An open status stands. For a closed one the resolution says more: Jira and Bugzilla also resolve what they do not fix. */
function statusOfRow(row: Row, { translator }: Reading, labels: string[]): Status {
  const [status, resolution] = [row.word('status'), row.word('resolution')];
  const stated = translator.meaningOf('status', status);
  if (!resolution || (stated && !isClosed(stated))) {
    return translator.translate('status', status, labels) ?? (row.word('closed') ? 'fixed' : 'new');
  }
  return translator.translate('status', resolution, labels) ?? stated ?? 'fixed';
}

function priorityOfRow(row: Row, { translator }: Reading, labels: string[]): number | null {
  const word = row.word('priority') || row.word('severity');
  if (bare(word) === 'enhancement') return null;
  const priority = translator.translate('priority', word, labels);
  if (priority === undefined && /^-?[\d.]+$/.test(word)) {
    throw new Refusal('invalid', `the priority ${word} is not one of 0 to 5. Map it, as in priority:${word}=5.`);
  }
  return priority ?? null;
}

function isPrivate(row: Row): boolean {
  const marked = row.words('private').map((word) => {
    const answer = yesOrNo(word);
    if (answer === undefined)
      throw new Refusal('invalid', `"${word}" does not say whether it is private. Write yes or no.`);
    return answer;
  });
  return marked.includes(true) || row.words('securityLevel').some((level) => yesOrNo(level) !== false);
}

function votesOf(row: Row): number {
  const written = row.word('votes').normalize('NFKC');
  const votes = Number(written.replace(/[,. ](?=\d{3}\b)/g, ''));
  if (!Number.isInteger(votes) || votes < 0) throw new Refusal('invalid', `"${written}" is not a number of votes.`);
  return votes;
}

/** A spreadsheet may have made 12.0 or 1.2E+01 of it. */
function idOf(row: Row): string | undefined {
  const id = row.word('id').replace(/^#/, '');
  return (/^\d+(\.0+|(\.\d+)?e\+?\d+)$/i.test(id) ? String(Number(id)) : id) || undefined;
}

function candidateOf(row: Row, reading: Reading, order: DateOrder, zone: TimeZone): Candidate {
  const dateIn = (text: string) => {
    const date = readDate(text, order);
    if (!date) return undefined;
    const { wallClock, offsetMs } = date;
    const asWritten = wallClock - (offsetMs ?? 0);
    return { asWritten, instant: new Date(offsetMs === undefined ? zone.instant(wallClock) : asWritten) };
  };
  const [created, updated, closed] = DATE_FIELDS.map((field) => {
    const text = row.word(field);
    const date = dateIn(text);
    if (text && !date) throw new Refusal('invalid', `"${text}" is not a date, read ${order}.`);
    return date;
  });
  const createdAt = (created ?? closed ?? updated)?.instant ?? reading.now;
  const updatedAt = (updated ?? closed)?.instant ?? createdAt;
  const comments = row.words('comments').flatMap((cell) => {
    const [, date = '', author, body = ''] = DATE_AUTHOR_TEXT.exec(cell) ?? [];
    const written = dateIn(date);
    if (written) return { body, createdAt: written.instant, externalAuthor: publicName(author) };
    // A column of counts.
    return /^\d+$/.test(cell) ? [] : { body: cell, createdAt };
  });

  const labels = row.list('labels');
  const status = statusOfRow(row, reading, labels);
  const isWish = [row.word('priority'), row.word('severity')].map(bare).includes('enhancement');
  const ticket = {
    externalId: idOf(row),
    title: row.text('title'),
    body: row.text('body'),
    type: reading.translator.translate('type', row.word('type'), labels) ?? (isWish ? 'feature' : 'bug'),
    status,
    priority: priorityOfRow(row, reading, labels),
    private: isPrivate(row),
    externalAuthor: publicName(row.word('author')),
    labels,
    affectedVersions: row.list('affectedVersions'),
    fixedVersion: row.list('fixedVersion')[0],
    votes: votesOf(row),
    createdAt,
    updatedAt,
    closedAt: isClosed(status) ? (closed?.instant ?? updatedAt) : null,
    comments,
  };
  return foreignCandidate(ticket, { createdMs: created?.asWritten }, row.word('assignee') || undefined);
}

function withoutTotals({ rows }: Table, { warnings }: Reading): Table['rows'] {
  const last = rows.at(-1);
  if (!last || !SUMMING_UP.test(last.cells.find((cell) => cell.trim())?.trim() ?? '')) return rows;
  warnings.push(`Row ${last.number} sums the others up, and is left out.`);
  return rows.slice(0, -1);
}

export function readCsv(text: string, reading: Reading): Candidate[] {
  const table = readTable(text);
  const { header, fields } = table;
  const rows = withoutTotals(table, reading).map(({ number, cells }) => ({
    number,
    cells,
    row: new Row(table, cells),
  }));
  const order = reading.options.dateOrder ?? dateOrderOf(rows.map(({ row }) => row));
  const zone = new TimeZone(reading.options.timezone);

  const used = new Set([...fields.values()].flat());
  const unused = header.filter((_, index) => !used.has(index) && rows.some(({ cells }) => cells[index]?.trim()));
  if (unused.length > 0) reading.warnings.push(`These columns are not imported: ${[...new Set(unused)].join(', ')}.`);

  return rows.map(({ number, cells, row }) =>
    at(`Row ${number}`, () => {
      if (cells.slice(header.length).some((cell) => cell.trim())) {
        throw new Refusal(
          'invalid',
          `it has ${cells.length} cells, and the header ${header.length}. Put text that holds the separator in quotes.`,
        );
      }
      return candidateOf(row, reading, order, zone);
    }),
  );
}
