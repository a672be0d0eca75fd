import type { Binary } from 'mongodb';
import type { Dimension, Table, Value } from './dimensions';

export const FORMAT = 1;

/** Part of the format: every reader of a log must cut it at the same requests. */
export const BUCKET_REQUESTS = 4096;

/** Every time zone's days and hours begin on a quarter of an hour. */
export const ROLL_UP_SLOT_MS = 15 * 60_000;

/** Plain arrays with one element a request. A table's column holds indexes into that table's arrays in `Values`. */
export type Rows = Record<Table | 'offsetMs' | 'bytes' | 'durationMicros', number[]>;
export type Values = { [D in Dimension]: Value<D>[] };

/** Sums over some or all of a bucket's requests. */
export interface RollUp {
  bytes: number;
  /** Requests for each entry of each table. */
  counts: Record<Table, number[]>;
  /** One element for each pair of time slot (since 1970) and origin entry that occurs. */
  timeline: Record<'slot' | 'origin' | 'requests' | 'errors', number[]>;
}

/** Which requests of which log a bucket stands for. See "Exactly once" in docs/traffic.md. */
export interface Coverage {
  /** How many requests of the log come before this bucket. */
  ordinal: number;
  /** How many it stands for. */
  length: number;
  /** The first so many of them are stored in the bucket that this one branched from, and not here. */
  shared: number;
  /** The running CRC-32 of the log's access lines, after the last of them. */
  checksum: number;
  /** The low 16 bits of that checksum after each request, little-endian. They show where two logs part. */
  marks: Binary;
  /** Where its first line lies in the uncompressed log, and the running checksum on either side of that line. */
  resume: { byteOffset: number; before: number; after: number };
}

/** Consecutive requests of one log. Requests, sums and coverage are one document, so one write changes all or none. */
export interface Bucket {
  /** `fingerprint:ordinal:branch`, and the shard key. */
  _id: string;
  format: number;
  /** What `traffic sources` lists and `traffic forget` removes. */
  source: string;
  file: string;
  coverage: Coverage;
  requests: number;
  /** The earliest and the latest start. `rows.offsetMs` counts from the earliest. */
  from: Date;
  to: Date;
  /** The domains that a router served. */
  served: string[];
  values: Values;
  rollUp: RollUp;
  rows: Rows;
}
