import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { rejections } from './format/collections';
import type { RejectedSample } from './format/rejections';
import type { Rejection } from './lines/logged-request';
import { redacted } from './lines/redact';

/** For each reason, in one reading of a log and in the list of sources. */
export const MOST_SAMPLES = 3;

export interface RejectedStretch {
  _id: string;
  counts: Partial<Record<Rejection, number>>;
  samples: RejectedSample[];
}

/** Gathers the rejected lines of one reading of a log, in stretches that end where a bucket begins. */
export class RejectedLines {
  private stretch?: RejectedStretch;
  private readonly unstored = new Set<RejectedStretch>();
  private readonly sampled = new Map<Rejection, number>();
  /** Those that were stored before the log had a source. */
  private readonly orphans = new Set<RejectedStretch>();

  /** `fingerprint` is the log's, once it has one. */
  add(reason: Rejection, line: string, byteOffset: number, fingerprint: string): void {
    this.stretch ??= {
      _id: hash('sha256', `${fingerprint} ${byteOffset} ${line}`).slice(0, 10),
      counts: {},
      samples: [],
    };
    const { counts, samples } = this.stretch;
    counts[reason] = (counts[reason] ?? 0) + 1;
    const sampled = this.sampled.get(reason) ?? 0;
    if (sampled < MOST_SAMPLES) samples.push({ reason, byteOffset, line: redacted(line) });
    this.sampled.set(reason, sampled + 1);
    this.unstored.add(this.stretch);
  }

  endStretch(): void {
    this.stretch = undefined;
  }

  /** May be repeated, and raced by another ingester. */
  async store(file: string, source: string | undefined): Promise<void> {
    for (const stretch of new Set([...this.unstored, ...(source ? this.orphans : [])])) {
      const { _id, counts, samples } = structuredClone(stretch);
      const update = {
        $setOnInsert: { format: 1 as const, at: new Date() },
        $set: { file, ...(source && { source }) },
        $max: Object.fromEntries(Object.entries(counts).map(([reason, count]) => [`counts.${reason}`, count])),
        $addToSet: { samples: { $each: samples } },
      };
      await (await rejections()).updateOne({ _id }, update, { upsert: true });
      if (isDeepStrictEqual(counts, stretch.counts)) this.unstored.delete(stretch);
      if (source) this.orphans.delete(stretch);
      else this.orphans.add(stretch);
    }
  }
}
