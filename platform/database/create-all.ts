import { setImmediate as nextTurn } from 'node:timers/promises';

export const ROWS_A_WRITE = 250;

/** SQLite runs on the request thread, so pages are served between the pieces. */
export async function createAll<Row>(
  table: { createMany(rows: { data: NoInfer<Row>[] }): Promise<unknown> },
  rows: Row[],
) {
  for (let start = 0; start < rows.length; start += ROWS_A_WRITE) {
    await table.createMany({ data: rows.slice(start, start + ROWS_A_WRITE) });
    await nextTurn();
  }
}
