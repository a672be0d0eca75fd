import { messageOf } from '@/circuit/message-of';
import { checkSize, MEGABYTE } from '@/circuit/save/limits';
import { sideFileName, THUMBNAILS } from './board-paths';
import type { DroppedFile } from './dropped-file';
import { type Jecs, parseJecs } from './jecs';

/** The largest real text file, a palette for nine pegs, has 7 kB, and a large thumbnail 0.5 MB. */
const SIDE_FILE_LIMITS = {
  count: 2_000,
  textBytes: MEGABYTE,
  pictureBytes: 16 * MEGABYTE,
  allTextBytes: 8 * MEGABYTE,
} as const;

const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const utf8 = new TextDecoder();

/** The files beside a save. One that cannot be read or understood costs a warning, never the board. */
export class SideFiles {
  /** By their path from the save's folder, spelt as by the game. */
  readonly bytes = new Map<string, Uint8Array>();

  private constructor(private readonly warnings: string[]) {}

  static async read(files: DroppedFile[], folder: string, warnings: string[]): Promise<SideFiles> {
    const found = new Map<string, DroppedFile>();
    for (const file of files) {
      const name = file.path.startsWith(folder) && sideFileName(file.path.slice(folder.length));
      if (name) found.set(name, file);
    }
    const sideFiles = new SideFiles(warnings);
    let allTextBytes = 0;
    // Palettes have the longest names, so it is they that a limit cuts off.
    const names = [...found.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const excess = names.splice(SIDE_FILE_LIMITS.count).length;
    if (excess > 0) {
      const [count, limit] = [excess, SIDE_FILE_LIMITS.count].map((value) => value.toLocaleString('en'));
      warnings.push(`${count} side files were ignored: the limit is ${limit}.`);
    }
    for (const name of names) {
      const file = found.get(name)!;
      const isPicture = THUMBNAILS.includes(name);
      try {
        checkSize('it', file.size, isPicture ? SIDE_FILE_LIMITS.pictureBytes : SIDE_FILE_LIMITS.textBytes);
        if (!isPicture) allTextBytes += file.size;
        checkSize("the folder's text", allTextBytes, SIDE_FILE_LIMITS.allTextBytes);
        const bytes = await file.read();
        if (isPicture && String.fromCharCode(...bytes.subarray(0, 8)) !== PNG_SIGNATURE) {
          throw new Error('it is not a PNG image');
        }
        sideFiles.bytes.set(name, bytes);
      } catch (error) {
        sideFiles.warn(name, error);
      }
    }
    return sideFiles;
  }

  /** Reads `name` with either ending. A folder that the game has upgraded may have both, and the `.jecs` is newer. */
  parse<Value>(name: string, interpret: (root: Jecs) => Value): Value | undefined {
    for (const path of [`${name}.jecs`, `${name}.succ`]) {
      const bytes = this.bytes.get(path);
      try {
        if (bytes) return interpret(parseJecs(utf8.decode(bytes)));
      } catch (error) {
        this.warn(path, error);
      }
    }
    return undefined;
  }

  private warn(path: string, error: unknown): void {
    const cause = messageOf(error);
    this.warnings.push(`${path} was ignored: ${cause.replace(/\.$/, '')}.`);
  }
}
