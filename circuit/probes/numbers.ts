import type { Radix } from './probe';

/** `0x1f`, `0b101` or `31`, with `_` between digits if wanted. Digits without a prefix are in `radix`. */
export function parseNumber(text: string, radix: Radix = 'decimal'): bigint | undefined {
  const digits = text.trim().replace(/(?<=\w)_(?=\w)/g, '');
  // In hex, `0b1` is 0xb1.
  const hasPrefix = (radix === 'hex' ? /^0x/i : /^0[xb]/i).test(digits);
  const literal = hasPrefix ? digits : PREFIXES[radix] + digits;
  return /^(\d+|0x[\da-f]+|0b[01]+)$/i.test(literal) ? BigInt(literal) : undefined;
}

const PREFIXES = { binary: '0b', decimal: '', hex: '0x' };

/** Binary and hex keep the leading zeros of all `width` bits. */
export function formatValue(value: bigint, width: number, radix: Radix): string {
  if (radix === 'decimal' || width === 1) return value.toString();
  if (radix === 'binary') return value.toString(2).padStart(width, '0');
  const digits = value.toString(16).toUpperCase();
  return PREFIXES.hex + digits.padStart(Math.ceil(width / 4), '0');
}

/** The number that these slots of the states make, low bit first. */
export const valueAt = (states: ArrayLike<number>, slots: readonly number[]) =>
  slots.reduceRight((value, slot) => 2n * value + (states[slot] ? 1n : 0n), 0n);
