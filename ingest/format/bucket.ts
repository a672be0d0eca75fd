import type { Binary } from 'mongodb';
import type { Dimension, Table, Value } from './dimensions';

export const FORMAT = 1;

/** Part of the format: every reader of a log must cut it at the same requests. */
export const BUCKET_REQUESTS = 4096;

/** Plain arrays with one element a request. A table's column holds indexes into that table's arrays in `Values`. */
export type Rows<Column = number[]> = Record<Table | 'offsetMs' | 'bytes' | 'durationMicros', Column>;
export type Values = { [D in Dimension]: Value<D>[] };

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

/**
 * Consecutive requests of one log. Requests and coverage are one document, so one write changes both or neither.
 * Those of version 0.1 also have sums in `rollUp`, which nothing reads.
 */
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
  rows: Rows;
}

/** A bucket on its way to MongoDB, whose columns may still be typed arrays. */
export type NewBucket = Omit<Bucket, 'rows'> & { rows: Rows<ArrayLike<number>> };
