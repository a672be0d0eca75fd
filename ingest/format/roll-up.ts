import type { Bucket, RollUp } from './bucket';
import { DIMENSION_NAMES, DIMENSIONS, recordOf, TABLES, type Table } from './dimensions';
import { isServerError } from './statuses';

const FIRST_DIMENSION = recordOf(TABLES, (table) => DIMENSION_NAMES.find((name) => DIMENSIONS[name].table === table));

/** Sums the chosen rows of a bucket. Ingest stores this for all rows; reports call it for a filter or part of a range. */
export function rollUp(bucket: Pick<Bucket, 'from' | 'values' | 'rows'>, chosen: number[], slotMs: number): RollUp {
  const { rows, values } = bucket;
  const countEntries = (table: Table) => {
    const counts = new Array<number>(values[FIRST_DIMENSION[table] ?? 'path'].length).fill(0);
    const column = rows[table];
    for (const row of chosen) (counts[column[row] as number] as number)++;
    return counts;
  };

  const fromMs = bucket.from.getTime();
  const firstSlot = Math.floor(fromMs / slotMs);
  const timeline: RollUp['timeline'] = { slot: [], origin: [], requests: [], errors: [] };
  const cells = new Map<number, number>();
  let bytes = 0;
  for (const row of chosen) {
    const slot = Math.floor((fromMs + (rows.offsetMs[row] as number)) / slotMs);
    const origin = rows.origin[row] as number;
    const key = (slot - firstSlot) * values.referrer.length + origin;
    let cell = cells.get(key);
    if (cell === undefined) {
      cell = cells.size;
      cells.set(key, cell);
      timeline.slot.push(slot);
      timeline.origin.push(origin);
      timeline.requests.push(0);
      timeline.errors.push(0);
    }
    (timeline.requests[cell] as number)++;
    if (isServerError(values.status[rows.route[row] as number] as number)) (timeline.errors[cell] as number)++;
    bytes += rows.bytes[row] as number;
  }
  return { bytes, counts: recordOf(TABLES, countEntries), timeline };
}
