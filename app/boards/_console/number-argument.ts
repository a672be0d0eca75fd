import type { Argument } from '@/ui/palette-commands';

/** A whole number as people type it: `1,000`, `1_000`, `0xff` or `0b101`. */
export function parseWhole(typed: string): bigint | undefined {
  const text = typed.trim();
  const isNumber = /^(\d+|\d{1,3}([, _]\d{3})+|0x[\da-f][\da-f_]*|0b[01][01_]*)$/i.test(text);
  return isNumber ? BigInt(text.replace(/[, _]/g, '')) : undefined;
}

/** Asks for a whole number, and suggests the usual ones that begin as what is typed does. */
export function numberArgument(options: {
  placeholder: string;
  /** Shown for what is no number, or out of range. */
  expected: string;
  least: number;
  most: number;
  usual: number[];
  label(value: number): string;
  run(value: number): void;
}): Argument {
  const { placeholder, expected, least, most, usual, label, run } = options;
  return {
    placeholder,
    expected,
    suggest(typed) {
      const exact = Number(parseWhole(typed));
      const isAllowed = (value: number) => value >= least && value <= most;
      // A quick Enter must not take 10 for a 1 that is out of range.
      if (typed.trim() && !isAllowed(exact)) return [];
      return [...new Set([exact, ...usual.filter((value) => String(value).startsWith(typed.trim()))])]
        .filter(isAllowed)
        .map((value) => ({ id: String(value), label: label(value), run: () => run(value) }));
    },
  };
}
