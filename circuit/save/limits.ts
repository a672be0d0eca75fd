import { SaveError } from './save-error';

export const MEGABYTE = 2 ** 20;

/** Large real worlds have some 70,000 components and 150,000 wires, in 8 MB. */
export const SAVE_LIMITS = {
  bytes: 256 * MEGABYTE,
  components: 2_000_000,
  wires: 5_000_000,
  pegs: 10_000_000,
  'pegs on one component': 65_536,
  'states that are on': 10_000_000,
  'component types': 65_536,
  mods: 10_000,
  'bytes in a name': 1_000,
} as const;

export function checkLimit(what: Exclude<keyof typeof SAVE_LIMITS, 'bytes'>, count: number): void {
  if (count <= SAVE_LIMITS[what]) return;
  const [found, limit] = [count, SAVE_LIMITS[what]].map((value) => value.toLocaleString('en'));
  throw new SaveError('tooLarge', `The save is too large: it has ${found} ${what}, and the limit is ${limit}.`);
}

export function checkSize(what: string, byteCount: number, limitBytes: number): void {
  if (byteCount <= limitBytes) return;
  const [found, limit] = [byteCount, limitBytes].map((bytes) => Math.ceil(bytes / MEGABYTE).toLocaleString('en'));
  throw new SaveError('tooLarge', `${what} is too large: it is ${found} MB, and the limit is ${limit} MB.`);
}

/** Lets a caller refuse a file by its size, before reading it. */
export function checkSaveSize(byteCount: number): void {
  checkSize('The file', byteCount, SAVE_LIMITS.bytes);
}
