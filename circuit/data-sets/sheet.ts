import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import { DataSetError, isComment, isResetHeading, signalsNamed } from './columns';
import { looksLikeValue } from './values';

export const MOST_CSV_MEGABYTES = 64;
const MOST_LINES_ABOVE_HEADER = 100;
/** A space stands for any run of spaces and tabs. */
const SEPARATORS = [',', ';', '\t', '|', ' '];

/** A data set as text in cells. Empty rows and comments are still in it. */
export interface Sheet {
  header: string[];
  rows: string[][];
  /** From 1, as a spreadsheet numbers its rows. */
  headerLine: number;
}

export const decodeCsv = (bytes: Uint8Array) => legacyHookDecode(bytes);

function split(text: string, delimiter: string) {
  const tidy = delimiter === ' ' ? text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '') : text;
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n' });
}

const withPlainLineEnds = (text: string) => text.replace(/\r\n?/g, '\n');

/** Takes off what guards a cell from a spreadsheet, and the quotes that a space before them hid from the parser. */
export const bareCell = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@])/, '');

export const isBlank = (row: string[]) => row.every((cell) => cell.trim() === '');

/** The header is the line, and the separator the one, by which most of the board's signals are named. */
export function readSheet(csv: string, lookup: SignalLookup): Sheet {
  if (csv.length > MOST_CSV_MEGABYTES * 2 ** 20) throw new DataSetError(`It is larger than ${MOST_CSV_MEGABYTES} MB.`);
  if (csv.includes('\0')) throw new DataSetError('It is not text. Save it from the spreadsheet as CSV.');
  const text = withPlainLineEnds(csv);
  const top = text.split('\n', MOST_LINES_ABOVE_HEADER).join('\n');
  let best = { separator: ',', line: -1, named: 0, filled: 0 };
  for (const separator of SEPARATORS) {
    for (const [line, cells] of split(top, separator).data.entries()) {
      const filled = cells.map(bareCell).filter(Boolean);
      const isValues = filled.every(looksLikeValue);
      const known = filled.filter((cell) => isResetHeading(cell) || signalsNamed(lookup, cell).length > 0);
      // A netlist's names may be numbers, so a row of values may seem to name one or two.
      const named = isValues && known.length < filled.length ? 0 : new Set(known).size;
      const headsNumbers = cells[0]!.trim() === '#' && separator !== ' ';
      const isRemark = isComment(cells[0]!) && !headsNumbers && known.length < filled.length;
      const isWider = best.named === 0 && filled.length > best.filled && separator !== ' ';
      if (!isRemark && (named > best.named || isWider)) best = { separator, line, named, filled: filled.length };
      // No header follows a row of values, which may itself be a header of numbers.
      if (isValues && filled.length > 1) break;
    }
  }
  if (best.line < 0) throw new DataSetError('It is empty. Its first line should name inputs and outputs.');

  const { data, errors } = split(text, best.separator);
  const [fault] = errors;
  if (fault) throw new DataSetError(`Line ${(fault.row ?? 0) + 1} has a quotation mark that is not closed.`);
  const header = data[best.line]!.map(bareCell);
  if (best.named === 0 && header.every((cell) => /^[01x]?$/i.test(cell))) {
    throw new DataSetError(`Line ${best.line + 1} has values, but no header above it names inputs and outputs.`);
  }
  const rows = data.slice(best.line + 1);
  rows.length = rows.findLastIndex((row) => !isBlank(row)) + 1;
  return { header, rows, headerLine: best.line + 1 };
}

/** The cells that a spreadsheet put on the clipboard. */
export function pastedCells(text: string): string[][] {
  const lines = withPlainLineEnds(text).replace(/\n+$/, '');
  return split(
    lines,
    SEPARATORS.slice(0, 3)
      .reverse()
      .find((each) => lines.includes(each)) ?? ',',
  ).data;
}

/** Lines of CSV, with no cell that a spreadsheet would run as a formula. */
export const csvLines = (rows: string[][]) => `${Papa.unparse(rows, { escapeFormulae: /^(?!-\d*$)[=+\-@\t\r]/ })}\r\n`;
