import { hash } from 'node:crypto';
import type { BucketDraft } from './bucket-draft';
import type { Bucket, NewBucket, Rows } from './format/bucket';
import { BUCKET_REQUESTS } from './format/bucket';
import { buckets, overlapping } from './format/collections';
import { insertBuckets } from './insert-buckets';
import { dropKnownRuns, type StoredStretch } from './known-runs';
import { unpackMarks } from './marks';
import { keptFromMs } from './retention';
import { inTurn } from './write-turn';

type Header = Pick<Bucket, '_id' | 'source' | 'file' | 'coverage' | 'requests'>;
export const HEADER = { projection: { source: 1, file: 1, coverage: 1, requests: 1 } };

/** Matches the ids that begin with `prefix` and a colon, or with any prefix from that up to `last`. */
export const idsUnder = (prefix: string, last = prefix) => ({ _id: { $gte: `${prefix}:`, $lt: `${last};` } });

/** What the buckets of one reading of a log hand on to the next. */
export interface Trail {
  /** Unknown until one of its buckets is stored. */
  source?: string;
  /** Their ids. A log's lines are never taken for repeats of its own earlier ones. */
  passed: Set<string>;
}

interface Storing extends Trail {
  file: string;
  visitorKey: string;
}

/** A draft's first `length` requests. */
export interface Part {
  draft: BucketDraft;
  length: number;
}

export interface Outcome extends Part {
  /** The bucket that stands for these lines, unless other logs' buckets hold them all. */
  own?: Pick<Bucket, '_id' | 'source'>;
  added: number;
  /** Requests that were left out for their age. */
  expired: number;
  written?: NewBucket;
  /** The shorter bucket whose place `written` takes. */
  replaced?: Header;
}

/** What is stored at the places and the times of some parts. */
interface Surroundings {
  rivals: Header[];
  sameTime: Pick<Bucket, '_id' | 'from' | 'to'>[];
  keptFromMs: number;
}

const placeOf = ({ start }: BucketDraft) => `${start.fingerprint}:${String(start.ordinal).padStart(12, '0')}`;

function stretchOf({ coverage: { ordinal, marks, elsewhere } }: Header): StoredStretch {
  return { ordinal, marks: unpackMarks(marks), elsewhere: new Set(elsewhere) };
}

function countOnes(flags: Uint8Array): number {
  let ones = 0;
  for (let row = 0; row < flags.length; row++) ones += flags[row]!;
  return ones;
}

async function surroundingsOf(parts: Part[]): Promise<Surroundings> {
  const collection = await buckets();
  const drafts = parts.map(({ draft }) => draft);
  const times = overlapping(
    Math.min(...drafts.map(({ firstMs }) => firstMs)),
    Math.max(...drafts.map(({ lastMs }) => lastMs)) + 1,
  );
  const [rivals, sameTime, keptFrom] = await Promise.all([
    collection.find<Header>(idsUnder(placeOf(drafts[0]!), placeOf(drafts.at(-1)!)), HEADER).toArray(),
    collection.find(times, { projection: { from: 1, to: 1 } }).toArray(),
    keptFromMs(),
  ]);
  return { rivals, sameTime, keptFromMs: keptFrom };
}

/** Works out what must be written for a part. */
async function plan({ draft, length }: Part, around: Surroundings, log: Storing): Promise<Outcome> {
  const { startsMs, isNumbered, start } = draft;
  const place = placeOf(draft);
  const incoming = { ordinal: start.ordinal, marks: draft.marks.subarray(0, length), startsMs, isNumbered };
  const rivals = around.rivals.filter(({ _id }) => _id.startsWith(`${place}:`));
  const [own] = rivals
    .map((header) => ({ ...header, ...stretchOf(header) }))
    .filter(({ marks }) => marks.length <= length && marks.every((mark, row) => mark === incoming.marks[row]))
    .sort((a, b) => b.marks.length - a.marks.length);
  const held = new Uint8Array(length).fill(1, 0, own?.marks.length ?? 0);
  for (const row of own?.elsewhere ?? []) held[row] = 0;
  /** 1 for each row that is not stored so far. */
  const fresh = own ? held.map((isHeld) => 1 - isHeld) : new Uint8Array(length).fill(1);
  const unheld = countOnes(fresh);
  if (draft.firstMs < around.keptFromMs)
    for (let row = 0; row < length; row++) if (startsMs[row]! < around.keptFromMs) fresh[row] = 0;
  const expired = unheld - countOnes(fresh);

  const others = around.sameTime
    .filter(
      ({ _id, from, to }) => _id !== own?._id && !log.passed.has(_id) && +to >= draft.firstMs && +from <= draft.lastMs,
    )
    .map(({ _id }) => _id);
  if (fresh.includes(1) && others.length > 0) {
    for await (const other of (await buckets()).find<Header>(
      { _id: { $in: others } },
      { ...HEADER, sort: { _id: 1 } },
    )) {
      if (fresh.includes(1)) dropKnownRuns(fresh, incoming, stretchOf(other));
    }
  }
  const added = countOnes(fresh);
  if (added === 0) return { draft, length, own, added, expired };

  const branch = Math.max(-1, ...rivals.map(({ _id }) => Number(_id.slice(place.length + 1)))) + 1;
  const naming = {
    _id: own?._id ?? `${place}:${branch}`,
    source: own?.source ?? log.source ?? hash('sha256', `${start.fingerprint}:${branch}`).slice(0, 10),
    // A follower finds where it left off by the file's name, which standard input must not take from it.
    file: log.file === '-' && own ? own.file : log.file,
  };
  const isKept = own ? fresh.map((isFresh, row) => isFresh | held[row]!) : fresh;
  return {
    draft,
    length,
    own: naming,
    added,
    expired,
    written: draft.toBucket(naming, isKept, log.visitorKey),
    replaced: own,
  };
}

/** Only a full bucket is handed on: a shorter one may yet turn out to be another log's that began alike. */
export function handOn(trail: Trail, { own, length }: Outcome): void {
  if (!own || length < BUCKET_REQUESTS) return;
  trail.source = own.source;
  trail.passed.add(own._id);
}

/** How many of the outcomes, from the first, now hold. Only the last may replace a bucket. */
async function write(outcomes: Outcome[]): Promise<number> {
  const inserts = outcomes.filter(({ written, replaced }) => written && !replaced);
  const refused = inserts[await insertBuckets(inserts.map(({ written }) => written!))];
  if (refused) return outcomes.indexOf(refused);
  const { written, replaced } = outcomes.at(-1)!;
  if (!written || !replaced) return outcomes.length;
  const unchanged = { _id: replaced._id, 'coverage.checksum': replaced.coverage.checksum, requests: replaced.requests };
  const rows = Object.fromEntries(
    Object.entries(written.rows).map(([name, column]) => [name, Array.from(column)]),
  ) as Rows;
  const { matchedCount } = await (await buckets()).replaceOne(unchanged, { ...written, rows });
  return outcomes.length - 1 + matchedCount;
}

/**
 * Makes sure that the requests of consecutive parts of a log are stored, and stored once. A shorter copy of a part at its
 * place in the log is grown, and runs of lines that other buckets of the same time hold are left out. Each part is one
 * write, so this may be repeated, raced or killed at any point. It gives the outcomes of as many parts as it got through,
 * which is fewer than all if another ingester wrote at one's place since we looked.
 */
export function storeParts(parts: Part[], log: Storing): Promise<Outcome[]> {
  return inTurn(async () => {
    const around = await surroundingsOf(parts);
    const ahead = { ...log, passed: new Set(around.sameTime.map(({ _id }) => _id).filter((id) => log.passed.has(id))) };
    const outcomes: Outcome[] = [];
    for (const part of parts) {
      const outcome = await plan(part, around, ahead);
      outcomes.push(outcome);
      if (outcome.replaced) break;
      handOn(ahead, outcome);
    }
    return outcomes.slice(0, await write(outcomes));
  });
}
