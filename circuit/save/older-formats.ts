import { PEG_KIND } from './format';

/** Formats 5 to 7 have the same fields in the same places. These are the ones whose meaning has changed. */
export interface Converter {
  /** From the field's 32 bits, read as an integer. */
  position(value: number): number;
  pegKind(value: number): number;
}

const bits = new Int32Array(1);
const metres = new Float32Array(bits.buffer);

/** Each takes a field from its format to the next. A new format adds one step. */
const STEPS: ({ from: number } & Partial<Converter>)[] = [
  {
    from: 5,
    position(value) {
      bits[0] = value;
      return Math.round(metres[0]! * 1000);
    },
  },
  // It was a boolean, "is an input".
  { from: 6, pegKind: (isInput) => [PEG_KIND.output, PEG_KIND.input][isInput] ?? Number.NaN },
];

/** The chain of steps from a format to the current one. */
export function converterFrom(formatVersion: number): Converter {
  const steps = STEPS.filter(({ from }) => from >= formatVersion);
  const chain = (name: keyof Converter) =>
    steps
      .flatMap((step) => step[name] ?? [])
      .reduce(
        (earlier, step) => (value) => step(earlier(value)),
        (value: number) => value,
      );
  return { position: chain('position'), pegKind: chain('pegKind') };
}
