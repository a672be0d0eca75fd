import { CsvError, type Options, parse } from 'csv-parse/sync';
import { Refusal } from '@/platform/refusal';
import { type Field, fieldsOfHeader, TITLE_COLUMNS } from './columns';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the header may be, under a title or an export's details. */
const HEADER_ROWS = 20;

export interface Table {
  header: string[];
  fields: Map<Field, number[]>;
  /** Each with its number as a spreadsheet shows it. */
  rows: { number: number; cells: string[] }[];
}

const rowsOf = (text: string, options: Options): string[][] =>
  parse(text, {
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });

/** The row, under any separator, that names a title and the most other fields. */
function findHeader(text: string) {
  const candidates = SEPARATORS.flatMap((delimiter) =>
    rowsOf(text, { delimiter, to: HEADER_ROWS, skip_records_with_error: true }).map((header, index) => ({
      delimiter,
      header,
      index,
      fields: fieldsOfHeader(header),
    })),
  );
  const best = candidates.filter(({ fields }) => fields.has('title')).sort((a, b) => b.fields.size - a.fields.size)[0];
  if (best) return best;
  throw new Refusal(
    'invalid',
    `The file has no column of titles: one of its first ${HEADER_ROWS} rows must name ${TITLE_COLUMNS}.`,
  );
}

export function readTable(text: string): Table {
  const { delimiter, header, index, fields } = findHeader(text);
  try {
    const rows = rowsOf(text, { delimiter }).map((cells, row) => ({ number: row + 1, cells }));
    return { header, fields, rows: rows.slice(index + 1).filter(({ cells }) => cells.some((cell) => cell.trim())) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote is never closed; the file may be cut short' : error.message;
    throw new Refusal('invalid', `Row ${Number(error.records) + 1}: ${cause}.`);
  }
}
