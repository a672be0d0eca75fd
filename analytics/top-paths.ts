import { addTo, type Counts, ranked } from './counts';
import type { Part } from './read-buckets';

const TOP_PATHS = 100;

function top(counts: Iterable<[string, number]>) {
  return ranked(counts)
    .slice(0, TOP_PATHS)
    .map(([path, requests]) => ({ path, requests }));
}

/** Counts assets apart, since scripts and styles would crowd every page out of the list. */
export class TopPaths {
  private readonly assets: Counts = new Map();
  private readonly others: Counts = new Map();

  add({ values: { path, kind }, rollUp }: Part): void {
    rollUp.counts.target.forEach((count, entry) => {
      addTo(kind[entry] === 'asset' ? this.assets : this.others, path[entry] as string, count);
    });
  }

  toLists() {
    const pathsWithoutAssets = top(this.others);
    // Adding assets only raises counts, so no page below these can rank unless it was served as an asset too.
    const all = new Map(pathsWithoutAssets.map(({ path, requests }) => [path, requests]));
    for (const [path, count] of this.assets) all.set(path, count + (this.others.get(path) ?? 0));
    return { paths: top(all), pathsWithoutAssets };
  }
}
