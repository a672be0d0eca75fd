import type { ImportOptions } from './schemas';
import type { Translator } from './translator';

/** What the reader of a file is given, and where it notes what it met. */
export interface Reading {
  options: ImportOptions;
  translator: Translator;
  warnings: string[];
  now: Date;
}
