/** A line that could not be read, with every value taken out. */
export interface RejectedSample {
  reason: string;
  /** Where it begins in the uncompressed log. */
  byteOffset: number;
  line: string;
}

/** The rejected lines among those of one bucket, or before a log's first request. */
export interface Rejections {
  /** A hash of the first of them and its place, so that to read them again changes nothing. */
  _id: string;
  format: 1;
  /** Absent if the log has given no request. */
  source?: string;
  file: string;
  /** When they were first read. */
  at: Date;
  /** By reason. */
  counts: Record<string, number>;
  samples: RejectedSample[];
}
