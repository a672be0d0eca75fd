import { servesItsHost } from './enrich/route';
import type { Bucket, NewBucket, Rows, Values } from './format/bucket';
import { DIMENSION_NAMES, DIMENSIONS, domainOf, recordOf, TABLES } from './format/dimensions';

export function servedDomains({ host, router }: Values): string[] {
  return [...new Set(host.filter((name, entry) => name && servesItsHost(router[entry]!)).map(domainOf))];
}

/** The bucket with only some of its requests, at least one. It stands for the same lines, and keeps nothing else of the others. */
export function keepRows(bucket: NewBucket, isKept: (row: number) => boolean): Bucket {
  const { _id, format, source, file, coverage } = bucket;
  const kept = Array.from(bucket.rows.offsetMs, (_, row) => row).filter(isKept);
  const pick = (column: ArrayLike<number>) => kept.map((row) => column[row]!);

  const offsetsMs = pick(bucket.rows.offsetMs);
  const [firstMs, lastMs] = [Math.min(...offsetsMs), Math.max(...offsetsMs)];
  const used = recordOf(TABLES, (table) => [...new Set(pick(bucket.rows[table]))]);
  const rows: Rows = {
    offsetMs: offsetsMs.map((ms) => ms - firstMs),
    bytes: pick(bucket.rows.bytes),
    durationMicros: pick(bucket.rows.durationMicros),
    ...recordOf(TABLES, (table) => {
      const codes = new Map(used[table].map((entry, code) => [entry, code]));
      return pick(bucket.rows[table]).map((entry) => codes.get(entry)!);
    }),
  };
  const values = recordOf(DIMENSION_NAMES, (name) =>
    used[DIMENSIONS[name].table].map((entry) => bucket.values[name][entry]),
  ) as Values;

  const absent = new Set(coverage.elsewhere);
  const elsewhere: number[] = [];
  for (let line = 0, row = 0; line < coverage.marks.length() / 4; line++)
    if (absent.has(line) || !isKept(row++)) elsewhere.push(line);
  return {
    _id,
    source,
    file,
    format,
    coverage: { ...coverage, elsewhere },
    requests: kept.length,
    from: new Date(bucket.from.getTime() + firstMs),
    to: new Date(bucket.from.getTime() + lastMs),
    served: servedDomains(values),
    values,
    rows,
  };
}
