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
  /** Where its first line lies in the uncompressed log. */
  byteOffset: number;
  /** The CRC-32 of each access line that it stands for, little-endian. */
  marks: Binary;
  /** The CRC-32 of `marks`. */
  checksum: number;
  /** The lines whose requests are not here, since another bucket had them first. */
  elsewhere: number[];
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
