import type { InstrumentFolder } from './sfz/paths';

/** A folder that can tell whether it has a file without reading it. */
export interface SearchableFolder extends InstrumentFolder {
  /** The file's real name, or undefined when there is no such file. */
  find(path: string): Promise<string | undefined>;
}

/** Most instruments were made on Windows or macOS, where neither case nor the way of writing an accent counts. */
export const comparableName = (name: string): string => name.normalize().toLowerCase();

/** The listed files and no others, in any letter case. `read` is only ever given a path of the list. */
export function listedFolder(paths: Iterable<string>, read: InstrumentFolder['read']): SearchableFolder {
  const exact = new Set(paths);
  const similar = new Map([...exact].map((path) => [comparableName(path), path]));
  const find = async (path: string) => (exact.has(path) ? path : similar.get(comparableName(path)));
  return {
    find,
    async read(path) {
      const found = await find(path);
      return found === undefined ? undefined : read(found);
    },
  };
}

/** The folder with other text in some of its files. */
export function withEdits<Folder extends InstrumentFolder>(folder: Folder, texts: Record<string, string>): Folder {
  const edited = listedFolder(Object.keys(texts), async (path) => new TextEncoder().encode(texts[path]));
  const read = async (path: string) => (await edited.read(path)) ?? folder.read(path);
  return Object.assign(Object.create(folder), { read });
}
