import { database } from '@/platform/database/client';

const BATCH = 5000;

/** Adds rows that all have the same keys, in the same order, to a table of this process's data folder. */
export async function insertRows(table: string, rows: object[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const cells = columns.map((_, place) => `value ->> ${place}`);
  for (let first = 0; first < rows.length; first += BATCH) {
    const json = JSON.stringify(rows.slice(first, first + BATCH).map(Object.values));
    await database().$executeRawUnsafe(`INSERT INTO ${table} (${columns}) SELECT ${cells} FROM json_each(?)`, json);
  }
}
