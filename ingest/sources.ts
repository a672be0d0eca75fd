import { resolve } from 'node:path';
import { Refusal } from '@/platform/refusal';
import { buckets } from './format/collections';

/** One log, under the name that it was last read by. A rotated log is a source of its own. */
export interface Source {
  source: string;
  file: string;
  requests: number;
  from: Date;
  to: Date;
}

export async function listSources(): Promise<Source[]> {
  const sums = {
    file: { $last: '$file' },
    requests: { $sum: '$requests' },
    from: { $min: '$from' },
    to: { $max: '$to' },
  };
  return (await buckets())
    .aggregate<Source>([
      { $sort: { _id: 1 } },
      { $group: { _id: '$source', ...sums } },
      { $sort: { from: 1, _id: 1 } },
      { $replaceWith: { source: '$_id', file: '$file', requests: '$requests', from: '$from', to: '$to' } },
    ])
    .toArray();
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
  await (await buckets()).deleteMany({ source: match.source });
  return match;
}
