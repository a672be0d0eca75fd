import { hash } from 'node:crypto';
import { BucketDraft, type Position } from './bucket-draft';
import { byClient } from './enrich/client';
import { BUCKET_REQUESTS, type Bucket } from './format/bucket';
import { type Header, HeaderEvidence } from './format/missing-headers';
import { LogScanner } from './lines/log-scanner';
import type { LoggedRequest } from './lines/logged-request';
import { storeBucket } from './store-bucket';

const MOST_QUEUED_WRITES = 3;

/** What every log of one run is stored with. */
export interface Destination {
  visitorKey: string;
  /** Runs a step that needs MongoDB. A follower's waits and repeats it while MongoDB is away. */
  attempt<T>(step: () => Promise<T>): Promise<T>;
}

/** The start of a stored bucket, from which a log can be taken up again. */
export interface ResumePoint extends Position {
  source: string;
}

export function fingerprintOf(firstAccessLine: string, visitorKey: string): string {
  return hash('sha256', `${visitorKey} ${firstAccessLine}`).slice(0, 20);
}

/** Stores the requests of one log as its bytes are pushed. Buckets are written while the next ones are read. */
export class LogIngester {
  requests = 0;
  added = 0;
  readonly scanner: LogScanner;
  private readonly byClient;
  private draft?: BucketDraft;
  private unstored = false;
  private source?: string;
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
    this.source = resumed?.source;
    this.byClient = byClient(destination.visitorKey);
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
    if (!this.draft || this.draft.checksums.length === BUCKET_REQUESTS) {
      const { draft: full, resumed } = this;
      const start = full
        ? { ...full.start, ordinal: full.start.ordinal + BUCKET_REQUESTS, checksum: full.checksum }
        : (resumed ?? { fingerprint: fingerprintOf(accessLine, this.destination.visitorKey), ordinal: 0, checksum: 0 });
      this.draft = new BucketDraft({ ...start, byteOffset }, this.byClient);
    }
    this.draft.add(request, accessLine);
    this.requests++;
    this.unstored = true;
    if (this.draft.checksums.length === BUCKET_REQUESTS) this.write(this.draft);
  }

  private write(draft: BucketDraft): void {
    const { length } = draft.checksums;
    this.unstored = false;
    this.writing = this.writing.then(async () => {
      // The first bucket's source is decided anew each time, since it may yet branch off another log.
      const source = draft.start.ordinal === 0 ? undefined : this.source;
      const outcome = await this.destination.attempt(() => storeBucket(draft, length, this.file, source));
      this.source = outcome.source;
      this.added += outcome.added;
      const { written } = outcome;
      if (written) this.latest = [...this.latest.filter(({ _id }) => _id !== written._id).slice(-1), written];
    });
    this.writing.catch(() => {});
    this.queued.push(this.writing);
  }
}
