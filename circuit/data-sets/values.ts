/** What a cell says about one bit. */
export const LEVEL = { off: 0, on: 1, any: 2, blank: 3, pulse: 4 } as const;

const WORDS = new Map<string, number>([
  ...['off', 'false', 'low', 'no', 'l', 'f'].map((word) => [word, LEVEL.off] as const),
  ...['on', 'true', 'high', 'yes', 'h', 't'].map((word) => [word, LEVEL.on] as const),
  ['c', LEVEL.pulse],
]);
const ANY = /^(x+|-|\*|\?)$/;
/** Spreadsheets round what has more than 15 digits. */
const MOST_DECIMAL_BITS = 32;

export const looksLikeValue = (text: string) => /^(\d+|0[xb]\w+|x|on|off|true|false)$/i.test(text.trim());

/** A column is binary without `0b` if each of its numbers has exactly one digit, 0 or 1, for each bit. */
export const fitsBinary = (text: string, width: number) =>
  text === '' || ANY.test(text.toLowerCase()) || (text.length === width && /^[01]+$/.test(text));

/** Writes the levels of a cell's bits, lowest first. Returns what is wrong with the text, if anything. */
export function readValue(
  cell: string,
  width: number,
  levels: Uint8Array,
  at: number,
  isBinary: boolean,
): string | undefined {
  const text = cell.trim().toLowerCase();
  const whole = text === '' ? LEVEL.blank : ANY.test(text) ? LEVEL.any : width === 1 ? WORDS.get(text) : undefined;
  if (whole !== undefined) {
    levels.fill(whole, at, at + width);
    return undefined;
  }
  // Programs that keep numbers as floats write 1.0, but 1.000 may be a thousand.
  const digits = (isBinary ? `0b${text}` : text)
    .replace(width === 1 ? /[.,]0+$/ : /[.,]00?$/, '')
    .replace(/(?<=\w)_(?=\w)/g, '');
  if (/^0[01]*1[01]+$/.test(digits)) return `could be binary or decimal. Write 0b${digits} or ${BigInt(digits)}`;
  const binary = binaryOf(digits, width)?.replace(/^0+/, '');
  if (binary === undefined) {
    return width === 1 ? 'is not 1, 0, on, off, true, false or x' : 'is not a number such as 12, 0xC or 0b1100';
  }
  if (binary.length > width) {
    const hint = /^[01]+$/.test(digits) && digits.length <= width ? `. If it is binary, write 0b${digits}` : '';
    return `does not fit in ${width === 1 ? 'one bit' : `${width} bits`}${hint}`;
  }
  for (let bit = 0; bit < width; bit++) {
    const digit = binary[binary.length - 1 - bit];
    levels[at + bit] = digit === 'x' ? LEVEL.any : +(digit === '1');
  }
  return undefined;
}

function binaryOf(digits: string, width: number): string | undefined {
  if (/^0b[01x]+$/.test(digits)) return digits.slice(2);
  if (!/^([+-]?\d+|0x[\da-f]+)$/.test(digits) || digits.length > width + 20) return undefined;
  const value = BigInt(digits);
  if (value >= 0n) return value.toString(2);
  const fits = width > 1 && BigInt.asIntN(width, value) === value;
  return fits ? BigInt.asUintN(width, value).toString(2) : '1'.repeat(width + 1);
}

/** As `readValue` reads it. */
export function textOfBits(width: number, bitOf: (bit: number) => number): string {
  if (width > MOST_DECIMAL_BITS) {
    const binary = Array.from({ length: width }, (_, bit) => bitOf(width - 1 - bit)).join('');
    return `0x${BigInt(`0b${binary}`).toString(16).toUpperCase()}`;
  }
  let value = 0;
  for (let bit = width - 1; bit >= 0; bit--) value = 2 * value + bitOf(bit);
  return String(value);
}
