import { hash } from 'node:crypto';
import { BucketDraft, type Position } from './bucket-draft';
import { BUCKET_REQUESTS, type Bucket } from './format/bucket';
import { type Header, HeaderEvidence } from './format/missing-headers';
import { LogScanner } from './lines/log-scanner';
import type { LoggedRequest } from './lines/logged-request';
import { storeBucket, type Trail } from './store-bucket';

/** Enough to read on while mongod starts. */
const MOST_QUEUED_WRITES = 32;

/** What every log of one run is stored with. */
export interface Destination {
  /** Resolves once the store is ready, which reading does not wait for. */
  visitorKey: Promise<string>;
  /** Runs a step that needs MongoDB. A follower's waits and repeats it while MongoDB is away. */
  attempt<T>(step: () => Promise<T>): Promise<T>;
}

/** The start of a stored bucket, from which a log can be taken up again. */
export type ResumePoint = Position & Trail;

export const fingerprintOf = (firstAccessLine: string) => hash('sha256', firstAccessLine).slice(0, 20);

/** Stores the requests of one log as its bytes are pushed. Buckets are written while the next ones are read. */
export class LogIngester {
  requests = 0;
  added = 0;
  readonly scanner: LogScanner;
  private draft?: BucketDraft;
  private unstored = false;
  private readonly trail: Trail;
  /** The last two buckets that were written. */
  private latest: Bucket[] = [];
  /** Writes go in order, so what is stored of a log is always a start of it. A failure stays here until it is awaited. */
  private writing: Promise<void> = Promise.resolve();
  private readonly queued: Promise<void>[] = [];

  constructor(
    private readonly file: string,
    private readonly destination: Destination,
    private readonly resumed?: ResumePoint,
  ) {
    this.trail = { source: resumed?.source, passed: new Set(resumed?.passed) };
    this.scanner = new LogScanner((request, line, offset) => this.add(request, line, offset), resumed?.byteOffset);
  }

  /** Judged by the latest requests, which show how Traefik is set up now. */
  get missingHeaders(): Header[] {
    const evidence = new HeaderEvidence();
    for (const bucket of this.latest) evidence.add(bucket);
    return evidence.missing;
  }

  /** Resolves when there is room for more, which bounds memory when MongoDB is slow or away. */
  async push(chunk: Buffer): Promise<void> {
    this.scanner.push(chunk);
    while (this.queued.length > MOST_QUEUED_WRITES) await this.queued.shift();
  }

  /** Stores every whole line so far. */
  flush(): Promise<void> {
    if (this.draft && this.unstored) this.write(this.draft);
    return this.writing;
  }

  /** The log has ended, perhaps without a newline. */
  end(): Promise<void> {
    this.scanner.end();
    return this.flush();
  }

  private add(request: LoggedRequest, accessLine: string, byteOffset: number): void {
    if (!this.draft || this.draft.length === BUCKET_REQUESTS) {
      const { draft: full, resumed } = this;
      const start = full
        ? { ...full.start, ordinal: full.start.ordinal + BUCKET_REQUESTS }
        : (resumed ?? { fingerprint: fingerprintOf(accessLine), ordinal: 0 });
      this.draft = new BucketDraft({ ...start, byteOffset });
    }
    this.draft.add(request, accessLine);
    this.requests++;
    this.unstored = true;
    if (this.draft.length === BUCKET_REQUESTS) this.write(this.draft);
  }

  private write(draft: BucketDraft): void {
    const { length } = draft;
    const { file, trail, destination } = this;
    this.unstored = false;
    this.writing = this.writing.then(async () => {
      const log = { ...trail, file, visitorKey: await destination.visitorKey };
      const { own, added, written } = await destination.attempt(() => storeBucket(draft, length, log));
      // Only a full bucket is handed on: a shorter one may yet turn out to be another log's that began alike.
      if (own && length === BUCKET_REQUESTS) {
        trail.source = own.source;
        trail.passed.add(own._id);
      }
      this.added += added;
      if (written) this.latest = [...this.latest.filter(({ _id }) => _id !== written._id).slice(-1), written];
    });
    this.writing.catch(() => {});
    this.queued.push(this.writing);
  }
}
