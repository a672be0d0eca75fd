import { formatPeg, type PegAddress, parsePeg } from '@/circuit/signals/peg-address';

export const RADIXES = ['binary', 'decimal', 'hex'] as const;
export type Radix = (typeof RADIXES)[number];

/** One row of the waveform: a peg, or a bus of several. */
export interface Probe {
  name: string;
  /** Low bit first. */
  pegs: PegAddress[];
  radix: Radix;
}

export const MOST_PROBES = 256;
/** Of all probes together. */
export const MOST_PROBED_BITS = 4096;
export const MOST_NAME_LENGTH = 200;

/** The form in which probes are stored and put in links. */
export type PackedProbe = [name: string, radix: Radix, ...pegs: string[]];

export const packProbes = (probes: readonly Probe[]) =>
  probes.map(({ name, radix, pegs }): PackedProbe => [name, radix, ...pegs.map(formatPeg)]);

/** Undefined for anything but packed probes within the limits. */
export function parseProbes(packed: unknown): Probe[] | undefined {
  if (!Array.isArray(packed)) return undefined;
  const probes = packed.flatMap((entry) => parseProbe(entry) ?? []);
  return probes.length === packed.length && areWithinLimits(probes) ? probes : undefined;
}

export const areWithinLimits = (probes: readonly Probe[]) =>
  probes.length <= MOST_PROBES && probes.reduce((bits, { pegs }) => bits + pegs.length, 0) <= MOST_PROBED_BITS;

function parseProbe(entry: unknown): Probe | undefined {
  if (!Array.isArray(entry)) return undefined;
  const [name, radix, ...texts] = entry;
  const pegs = texts.flatMap((text) => (typeof text === 'string' && parsePeg(text)) || []);
  const isNamed = typeof name === 'string' && name.length <= MOST_NAME_LENGTH;
  const hasPegs = pegs.length > 0 && pegs.length === texts.length;
  return isNamed && hasPegs && RADIXES.includes(radix) ? { name, radix, pegs } : undefined;
}
