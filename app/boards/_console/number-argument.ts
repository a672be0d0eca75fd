import { parseNumber } from '@/circuit/probes/numbers';
import type { Argument } from '@/ui/palette-commands';

/** A whole number, whose thousands may be set apart as any language does. */
export const parseWhole = (typed: string) =>
  parseNumber(/^\s*[1-9]\d{0,2}([,. ]\d{3})+\s*$/.test(typed) ? typed.replace(/[,. ]/g, '') : typed);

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
