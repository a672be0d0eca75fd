/** A request as its line gives it, before anything private is taken out. What the line lacks is '' or 0. */
export interface LoggedRequest {
  startMs: number;
  /** An address, or a forwarding chain. */
  client: string;
  host: string;
  router: string;
  method: string;
  /** The path with its query. */
  target: string;
  status: number;
  bytes: number;
  durationMicros: number;
  referrer: string;
  agent: string;
  contentType: string;
  /** Whether its format has Traefik's request count, as all but genericCLF do. */
  isNumbered: boolean;
}

/** A request with the line that it was read from. It is good only during the call that it is passed to. */
export interface AccessLine extends Readonly<LoggedRequest> {
  /** The line without its wrapper or prefix. */
  readonly text: string;
  /** The CRC-32 of `text`, by which the line is known again. */
  readonly mark: number;
}

export const MAX_LINE_BYTES = 1 << 20;

/** Why an access line can be rejected. */
export const REJECTIONS = {
  noTime: 'no start time; set accessLog.fields.names.StartUTC to keep in Traefik',
  badTime: 'a start time that is not a date between 2000 and 2200',
  damaged: 'cut short, or not in a format that Traefik writes',
  tooLong: 'longer than 1 MiB',
} as const;

export type Rejection = keyof typeof REJECTIONS;

/** `skipped` is a line that is no access line at all, such as one of Traefik's own messages. */
export type Reading = LoggedRequest | Rejection | 'skipped';

const EARLIEST_MS = Date.UTC(2000, 0);
const LATEST_MS = Date.UTC(2200, 0);

export const isPlausibleTime = (ms: number) => ms >= EARLIEST_MS && ms < LATEST_MS;

/** Traefik writes a dash for what it lacks, and REDACTED for a header that it was told to hide. */
export const present = (field: string | undefined) =>
  field === undefined || field === '-' || field === 'REDACTED' ? '' : field;
