import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { comparableName, type SearchableFolder } from '@/audio/folders';
import { Refusal } from '@/platform/refusal';

/** Libraries keep their programs up to two folders below their samples, as in `..\..\Samples\C4.wav`. */
const DEFAULT_ROOT = '../..';

/** An instrument's files on disk. Most were made on Windows, so a name that differs only in case is found too. */
export class DiskFolder implements SearchableFolder {
  private readonly listings = new Map<string, Promise<Map<string, string>>>();

  constructor(readonly root: string) {}

  async read(path: string): Promise<Uint8Array | undefined> {
    const found = await this.find(path);
    return found === undefined ? undefined : readFile(found);
  }

  /** The place on disk of a regular file. */
  async find(path: string): Promise<string | undefined> {
    const exact = join(this.root, path);
    if (await isFile(exact)) return exact;
    let found = this.root;
    for (const segment of path.split('/')) {
      const names = await this.list(found);
      found = join(found, names.get(segment) ?? names.get(comparableName(segment)) ?? segment);
    }
    return (await isFile(found)) ? found : undefined;
  }

  private list(folder: string): Promise<Map<string, string>> {
    const listing =
      this.listings.get(folder) ??
      readdir(folder).then(
        (names) =>
          new Map([comparableName, String].flatMap((spell) => names.map((name) => [spell(name), name] as const))),
        () => new Map<string, string>(),
      );
    this.listings.set(folder, listing);
    return listing;
  }
}

const isFile = (path: string) =>
  stat(path).then(
    (found) => found.isFile(),
    () => false,
  );

export async function requireFile(path: string): Promise<void> {
  if (!(await isFile(path))) throw new Refusal('notFound', `${path} is not a file that exists.`);
}

/** The folder that the instrument's paths may not leave, and the SFZ file's path in it. */
export async function openInstrument(sfzFile: string, root?: string): Promise<{ folder: DiskFolder; file: string }> {
  await requireFile(sfzFile);
  const home = await realpath(dirname(sfzFile));
  const top = root === undefined ? resolve(home, DEFAULT_ROOT) : await realpath(root).catch(() => undefined);
  if (top === undefined) throw new Refusal('notFound', `The folder ${root} does not exist.`);
  const file = relative(top, join(home, basename(sfzFile)));
  if (file.startsWith(`..${sep}`) || isAbsolute(file))
    throw new Refusal('invalid', `${sfzFile} is not inside ${root}.`);
  return { folder: new DiskFolder(top), file: file.replaceAll(sep, '/') };
}
