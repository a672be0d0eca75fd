import { hash } from 'node:crypto';
import { hasErrorCode } from '@/platform/refusal';
import type { BucketDraft } from './bucket-draft';
import type { Bucket } from './format/bucket';
import { buckets, overlapping } from './format/collections';
import { dropKnownRuns, type StoredStretch } from './known-runs';
import { unpackMarks } from './marks';
import { inTurn } from './write-turn';

const DUPLICATE_KEY = 11000;

type Header = Pick<Bucket, '_id' | 'source' | 'file' | 'coverage'>;
export const HEADER = { projection: { source: 1, file: 1, coverage: 1 } };

/** Matches the ids that begin with `prefix` and a colon. */
export const idsUnder = (prefix: string) => ({ _id: { $gte: `${prefix}:`, $lt: `${prefix};` } });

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

interface Outcome {
  /** The bucket that stands for these lines, unless other logs' buckets hold them all. */
  own?: Pick<Bucket, '_id' | 'source'>;
  added: number;
  written?: Bucket;
}

function stretchOf({ coverage: { ordinal, marks, elsewhere }, ...naming }: Header) {
  const stretch: StoredStretch = { ordinal, marks: unpackMarks(marks), elsewhere: new Set(elsewhere) };
  return { ...naming, ...stretch };
}

/** Undefined if another ingester wrote at the draft's place since we looked. */
async function tryToStore(draft: BucketDraft, length: number, log: Storing): Promise<Outcome | undefined> {
  const collection = await buckets();
  const { fingerprint, ordinal } = draft.start;
  const place = `${fingerprint}:${String(ordinal).padStart(12, '0')}`;
  const { startsMs, isNumbered } = draft;
  const incoming = { ordinal, marks: draft.marks.subarray(0, length), startsMs, isNumbered };
  const [rivals, sameTime] = await Promise.all([
    collection.find<Header>(idsUnder(place), HEADER).toArray(),
    collection.find(overlapping(draft.firstMs, draft.lastMs + 1), { projection: { _id: 1 } }).toArray(),
  ]);

  const [own] = rivals
    .map((header) => ({ ...stretchOf(header), checksum: header.coverage.checksum }))
    .filter(({ marks }) => marks.length <= length && incoming.marks.every((mark, row) => mark === (marks[row] ?? mark)))
    .sort((a, b) => b.marks.length - a.marks.length);
  /** 1 for each row that is not stored so far. */
  const fresh = new Uint8Array(length).fill(1).fill(0, 0, own?.marks.length ?? 0);
  for (const row of own?.elsewhere ?? []) fresh[row] = 1;
  const held = fresh.map((isFresh) => 1 - isFresh);
  const others = sameTime.map(({ _id }) => _id).filter((id) => id !== own?._id && !log.passed.has(id));
  if (fresh.includes(1) && others.length > 0) {
    for await (const other of collection.find<Header>({ _id: { $in: others } }, { ...HEADER, sort: { _id: 1 } })) {
      if (fresh.includes(1)) dropKnownRuns(fresh, incoming, stretchOf(other));
    }
  }
  const added = fresh.reduce((sum, isFresh) => sum + isFresh, 0);
  if (added === 0) return { own, added };

  const kept: number[] = [];
  for (let row = 0; row < length; row++) if (held[row] || fresh[row]) kept.push(row);
  const branch = Math.max(-1, ...rivals.map(({ _id }) => Number(_id.slice(place.length + 1)))) + 1;
  const _id = own?._id ?? `${place}:${branch}`;
  const source = own?.source ?? log.source ?? hash('sha256', `${fingerprint}:${branch}`).slice(0, 10);
  // A follower finds where it left off by the file's name, which standard input must not take from it.
  const file = log.file === '-' && own ? own.file : log.file;
  const written = { _id, source, file, ...draft.toBucket(length, kept, log.visitorKey) };
  try {
    if (own) {
      const { matchedCount } = await collection.replaceOne({ _id, 'coverage.checksum': own.checksum }, written);
      if (matchedCount === 0) return undefined;
    } else await collection.insertOne(written);
    return { own: written, added, written };
  } catch (error) {
    if (!hasErrorCode(error, DUPLICATE_KEY)) throw error;
  }
}

/**
 * Makes sure that a draft's first `length` requests are stored, and stored once. A shorter copy of it at its place in
 * the log is grown, and runs of lines that other buckets of the same time hold are left out. It is one write, so this may
 * be repeated, raced or killed at any point.
 */
export async function storeBucket(draft: BucketDraft, length: number, log: Storing): Promise<Outcome> {
  return (await inTurn(() => tryToStore(draft, length, log))) ?? storeBucket(draft, length, log);
}
