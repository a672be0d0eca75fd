import { hash } from 'node:crypto';
import { BucketDraft, type Position } from './bucket-draft';
import { Enricher } from './enrich/enricher';
import { BUCKET_REQUESTS, type NewBucket } from './format/bucket';
import { type Header, missingIn } from './format/missing-headers';
import { type LineListener, LogScanner } from './lines/log-scanner';
import type { AccessLine, Rejection } from './lines/logged-request';
import { lacksOnlyTimes } from './log-file';
import { RejectedLines } from './rejected-lines';
import { handOn, type Outcome, type Part, storeParts, type Trail } from './store-bucket';
import { noteStored } from './summaries/keep-summaries';

/** Enough to read on while mongod starts. What waits to be stored takes memory in proportion to its lines. */
const MOST_WAITING_BYTES = 64 << 20;
const MOST_WAITING_PARTS = 64;
/** Of the log. One command may hold 48 MB. */
const MOST_BYTES_A_WRITE = 12 << 20;
/** A write has a fixed cost of several buckets, so full ones wait for each other until a flush. */
const PARTS_A_WRITE = 8;

/** What every log of one run is stored with. */
export interface Destination {
  /** Resolves once the store is ready, which reading does not wait for. */
  visitorKey: Promise<string>;
  /** Runs a step that needs MongoDB, and repeats it while MongoDB is away. */
  attempt<T>(step: () => Promise<T>): Promise<T>;
}

/** The start of a stored bucket, from which a log can be taken up again. */
export type ResumePoint = Position & Trail;

export const fingerprintOf = (firstAccessLine: string) => hash('sha256', firstAccessLine).slice(0, 20);

/** Stores the requests of one log as its bytes are pushed. Buckets are written while the next ones are read. */
export class LogIngester implements LineListener {
  bytesRead: number;
  requests = 0;
  added = 0;
  /** Requests that were left out for their age. */
  expired = 0;
  readonly scanner: LogScanner;
  private readonly enricher = new Enricher();
  private readonly rejected = new RejectedLines();
  private readonly trail: Trail;
  private draft?: BucketDraft;
  private unstored = false;
  private readonly waiting: (Part & { endOffset: number })[] = [];
  private latestOutcome?: Outcome;
  private source?: string;
  /** The last two buckets that were written. */
  private latest: NewBucket[] = [];
  /** Writes go in order, so what is stored of a log is always a start of it. A failure stays here until it is awaited. */
  private writing: Promise<void> = Promise.resolve();
  private onRoom = () => {};

  constructor(
    private readonly file: string,
    private readonly destination: Destination,
    private readonly resumed?: ResumePoint,
  ) {
    this.trail = { source: resumed?.source, passed: new Set(resumed?.passed) };
    this.source = resumed?.source;
    this.bytesRead = resumed?.byteOffset ?? 0;
    this.scanner = new LogScanner(this, this.bytesRead);
  }

  /** Judged by the latest requests, which show how Traefik is set up now. */
  get missingHeaders(): Header[] {
    return missingIn(this.latest);
  }

  /** Resolves when there is room for more, which bounds memory when MongoDB is slow or away. */
  async push(chunk: Buffer): Promise<void> {
    this.bytesRead += chunk.length;
    this.scanner.push(chunk);
    const hasWholeWrite = () => this.isAhead(PARTS_A_WRITE, MOST_BYTES_A_WRITE);
    if (hasWholeWrite()) this.afterWrites(() => this.storeWhile(hasWholeWrite));
    while (this.isAhead(MOST_WAITING_PARTS, MOST_WAITING_BYTES)) {
      await new Promise<void>((resolve, reject) => {
        this.onRoom = resolve;
        this.writing.catch(reject);
      });
    }
  }

  /** Stores every whole line so far. */
  flush(): Promise<void> {
    if (this.draft && this.unstored) this.enqueue(this.draft);
    this.afterWrites(() => this.storeWhile(() => this.waiting.length > 0));
    return this.afterWrites(() => this.storeRejected());
  }

  /** The log has ended, perhaps without a newline. */
  end(): Promise<void> {
    this.scanner.end();
    return this.flush();
  }

  onRequest(line: AccessLine, byteOffset: number): void {
    const draft = this.draft && this.draft.length < BUCKET_REQUESTS ? this.draft : this.nextDraft(line, byteOffset);
    this.enricher.add(line, draft.length);
    draft.add(line);
    this.requests++;
    this.unstored = true;
    if (draft.length === BUCKET_REQUESTS) this.enqueue(draft);
  }

  onRejection(reason: Rejection, line: string, byteOffset: number): void {
    this.rejected.add(reason, line, byteOffset, this.draft?.start.fingerprint ?? '');
  }

  /** Whether so many parts, or parts from so many bytes back, wait to be stored. */
  private isAhead(parts: number, bytes: number): boolean {
    const [first] = this.waiting;
    return (
      first !== undefined && (this.waiting.length >= parts || this.bytesRead - first.draft.start.byteOffset > bytes)
    );
  }

  private nextDraft(line: AccessLine, byteOffset: number): BucketDraft {
    const { draft: full, resumed } = this;
    const { fingerprint, ordinal } = full?.start ?? resumed ?? { fingerprint: fingerprintOf(line.text), ordinal: 0 };
    this.rejected.endStretch();
    this.draft = new BucketDraft(
      { fingerprint, ordinal: ordinal + (full?.length ?? 0), byteOffset },
      this.enricher.nextBucket(),
    );
    return this.draft;
  }

  private enqueue(draft: BucketDraft): void {
    this.unstored = false;
    if (this.waiting.at(-1)?.draft === draft) this.waiting.pop();
    this.waiting.push({ draft, length: draft.length, endOffset: this.bytesRead });
  }

  private afterWrites(step: () => Promise<void>): Promise<void> {
    this.writing = this.writing.then(step);
    this.writing.catch(() => {});
    return this.writing;
  }

  private async storeWhile(isDue: () => boolean): Promise<void> {
    const { file, trail, destination, waiting } = this;
    const visitorKey = await destination.visitorKey;
    while (waiting[0] && isDue()) {
      const mostOffset = waiting[0].draft.start.byteOffset + MOST_BYTES_A_WRITE;
      const parts = waiting
        .slice(0, PARTS_A_WRITE)
        .filter(({ endOffset }, index) => index === 0 || endOffset < mostOffset);
      const outcomes = await destination.attempt(() => storeParts(parts, { ...trail, file, visitorKey }));
      for (const outcome of outcomes) {
        // Unless it has grown meanwhile.
        if (waiting[0]?.length === outcome.length) waiting.shift();
        this.count(outcome);
      }
      this.onRoom();
      for (const { written } of outcomes) if (written) await noteStored(written);
    }
  }

  private count(outcome: Outcome): void {
    const { own, added, expired, written, draft } = outcome;
    handOn(this.trail, outcome);
    this.source = own?.source ?? this.source;
    this.added += added;
    this.expired += expired - (this.latestOutcome?.draft === draft ? this.latestOutcome.expired : 0);
    this.latestOutcome = outcome;
    if (written) this.latest = [...this.latest.filter(({ _id }) => _id !== written._id).slice(-1), written];
  }

  private async storeRejected(): Promise<void> {
    // Nothing is stored of input that may be no access log at all.
    if (this.scanner.counts.rejections.size === 0 || (this.requests === 0 && !lacksOnlyTimes(this.scanner.counts)))
      return;
    await this.destination.visitorKey;
    await this.destination.attempt(() => this.rejected.store(this.file, this.source));
  }
}
