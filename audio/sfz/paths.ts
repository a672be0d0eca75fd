/** The files of one instrument. Paths use `/`, start at the instrument's top folder and never hold `..`. */
export interface InstrumentFolder {
  /** The file's bytes, or undefined when there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
}

/**
 * Where a path written in an SFZ file points, or undefined when it leaves the instrument's folder.
 * Includes and samples both start beside the root file, also when they open with a separator.
 */
export function resolvePath(rootFile: string, written: string): string | undefined {
  const segments = rootFile.split('/').slice(0, -1);
  for (const segment of written.split(/[\\/]/)) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.pop() === undefined) return undefined;
  }
  return segments.join('/');
}
