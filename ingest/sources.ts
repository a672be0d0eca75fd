import { resolve } from 'node:path';
import { deleteUnlessBackingUp } from '@/platform/backup-lock';
import { Refusal } from '@/platform/refusal';
import { buckets, rejections } from './format/collections';
import type { RejectedSample, Rejections } from './format/rejections';
import { REJECTIONS, type Rejection } from './lines/logged-request';
import { MOST_SAMPLES } from './rejected-lines';
import { refreshSummaries } from './summaries/keep-summaries';

/** One log, under the name that it was last read by. A rotated log is a source of its own. */
export interface Source {
  source: string;
  file: string;
  requests: number;
  from: Date;
  to: Date;
  /** Lines that could not be read. */
  rejected: number;
  rejections: { reason: string; about: string; count: number; samples: Omit<RejectedSample, 'reason'>[] }[];
}

type Stored = Omit<Source, 'rejected' | 'rejections'>;

async function storedSources(): Promise<Stored[]> {
  const sums = {
    file: { $last: '$file' },
    requests: { $sum: '$requests' },
    from: { $min: '$from' },
    to: { $max: '$to' },
  };
  return (await buckets())
    .aggregate<Stored>([
      { $sort: { _id: 1 } },
      { $group: { _id: '$source', ...sums } },
      { $sort: { from: 1, _id: 1 } },
      { $replaceWith: { source: '$_id', file: '$file', requests: '$requests', from: '$from', to: '$to' } },
    ])
    .toArray();
}

function withRejections(source: Stored, stretches: Rejections[]): Source {
  const samples = stretches.flatMap((stretch) => stretch.samples);
  const byReason = (Object.keys(REJECTIONS) as Rejection[]).map((reason) => ({
    reason,
    about: REJECTIONS[reason],
    count: stretches.reduce((sum, { counts }) => sum + (counts[reason] ?? 0), 0),
    samples: samples
      .filter((sample) => sample.reason === reason)
      .slice(0, MOST_SAMPLES)
      .map(({ byteOffset, line }) => ({ byteOffset, line })),
  }));
  const rejected = byReason.reduce((sum, { count }) => sum + count, 0);
  return { ...source, rejected, rejections: byReason.filter(({ count }) => count > 0) };
}

/** A log of which only rejected lines are left is listed too, with the time at which they were read. */
export async function listSources(): Promise<Source[]> {
  const sources = new Map((await storedSources()).map((stored) => [stored.source, stored]));
  const stretches = new Map<string, Rejections[]>();
  for await (const stretch of (await rejections()).find().sort({ at: 1 })) {
    const { _id, source = _id, file, at } = stretch;
    if (!sources.has(source)) sources.set(source, { source, file, requests: 0, from: at, to: at });
    stretches.set(source, [...(stretches.get(source) ?? []), stretch]);
  }
  return [...sources.values()].map((stored) => withRejections(stored, stretches.get(stored.source) ?? []));
}

/** Removes a source's requests. It is named by its id, or by its file if only one source has that. */
export async function forgetSource(idOrFile: string): Promise<Source> {
  const matches = (await listSources()).filter(
    ({ source, file }) => source === idOrFile || [idOrFile, resolve(idOrFile)].includes(file),
  );
  const [match] = matches;
  if (!match)
    throw new Refusal('notFound', `There is no source "${idOrFile}". "backplane traffic sources" lists them.`);
  if (matches.length > 1) {
    const ids = matches.map(({ source }) => source).join(', ');
    throw new Refusal('invalid', `${matches.length} sources were read from ${idOrFile}. Name one of ${ids}.`);
  }
  const isDeleted = await deleteUnlessBackingUp(async () => (await buckets()).deleteMany({ source: match.source }));
  if (!isDeleted) throw new Refusal('conflict', 'A backup is being made. Forget the source when that is done.');
  await (await rejections()).deleteMany({ $or: [{ source: match.source }, { _id: match.source }] });
  await refreshSummaries();
  return match;
}
