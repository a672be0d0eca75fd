import { parseNoteName } from './note-names';
import type { Opcode } from './opcode-row';
import { clamp } from './opcodes';
import type { Place, Warnings } from './warnings';

export const MAX_CURVE_INDEX = 255;

type Use = (value: number) => void;

/** One `name=value` of a file. Its readers call `use` with the value, or warn that there is none. */
export class OpcodeText {
  constructor(
    readonly name: string,
    readonly text: string,
    readonly place: Place,
    private readonly warnings: Warnings,
    /** What note_offset and octave_offset add to a key. */
    private readonly keyOffset: number,
  ) {}

  withValue(row: Opcode, use: Use): void {
    if (row.words) {
      const position = row.words.indexOf(this.text.toLowerCase());
      if (position >= 0) use(position);
      else this.warn(`${this.name}=${this.text} is ignored: it takes ${row.words.join(', ')}`);
    } else if (row.isKey) {
      // -1 means "no key", wherever the keyboard is moved.
      const moveKey = (key: number) => use(key < 0 ? -1 : clamp(Math.round(key + this.keyOffset), row.min, row.max));
      const named = parseNoteName(this.text);
      if (named === undefined) this.withNumber(row.min, row.max, moveKey);
      else moveKey(named);
    } else this.withNumber(row.min, row.max, use);
  }

  withCurveIndex(use: Use): void {
    this.withNumber(0, MAX_CURVE_INDEX, (index) => use(Math.round(index)));
  }

  withNumber(min: number, max: number, use: Use): void {
    const written = Number.parseFloat(this.text);
    if (Number.isNaN(written)) this.warn(`${this.name}=${this.text} is ignored: it is not a number`);
    else {
      const value = clamp(written, min, max);
      if (value !== Number(this.text)) this.warn(`${this.name}=${this.text} is read as ${value}`);
      use(value);
    }
  }

  warn(message: string): void {
    this.warnings.add(this.place, message);
  }
}
