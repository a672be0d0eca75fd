import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | Date | null | undefined;

/** Rows as a spreadsheet opens them: marked as UTF-8, and with no text that it would run as a formula. */
export function csvOf(rows: Cell[][], { continued = false } = {}): string {
  return stringify(rows, {
    bom: !continued,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    cast: { date: (date) => date.toISOString() },
  });
}

export const csvHeaders = (fileName: string) => ({
  'Content-Type': 'text/csv; charset=utf-8',
  'Content-Disposition': `attachment; filename="${fileName}"`,
});
