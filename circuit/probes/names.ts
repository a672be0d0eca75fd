import type { Board } from '@/circuit/parts/board';
import { signalLookup } from '@/circuit/signals/find-signal';
import type { Signal } from '@/circuit/signals/signals';
import { pegsKey } from './edit-probes';
import { MOST_NAME_LENGTH, type Probe } from './probe';

const MOST_SUGGESTED = 8;

/** What can be named on a board. A probe hides a signal of the same name. */
export interface Names {
  /** Several, if the text is ambiguous. */
  find(text: string): Probe[];
  /** Names that hold the text, first those that begin with it. */
  like(text: string, most: number): string[];
}

export const probeOf = ({ name, label = name, bits }: Signal): Probe => ({
  name: label.slice(0, MOST_NAME_LENGTH),
  pegs: bits.map(({ peg }) => peg),
  radix: 'decimal',
});

/** Buses, and the named signals that are in none. */
export const mainSignals = (signals: readonly Signal[]) =>
  signals.filter(({ label, bus }) => label !== undefined && bus === undefined);

/** With the board, any peg can be named by its address too. */
export function namesOf(probes: readonly Probe[], signals: readonly Signal[], board?: Board): Names {
  const findSignals = signalLookup(signals, board);
  const busesFirst = signals.filter(({ label }) => label).toSorted((a, b) => b.bits.length - a.bits.length);
  const all = [...new Set([...probes, ...busesFirst, ...signals].map(({ name }) => name))];

  function findProbes(text: string, fold: (name: string) => string): Probe[] {
    const named = (name: string) => probes.filter((probe) => fold(probe.name) === fold(name));
    const [, stem, index] = /^(.+)\[(\d+)\]$/.exec(text) ?? [];
    if (stem === undefined || named(text).length > 0) return named(text);
    return named(stem).flatMap((probe) => {
      const peg = probe.pegs[Number(index)];
      return peg ? { ...probe, name: text, pegs: [peg] } : [];
    });
  }

  return {
    find(text) {
      const exact = findProbes(text, (name) => name);
      if (exact.length > 0) return exact;
      const found = findSignals(text);
      const loose = found.some(({ name }) => name === text) ? [] : findProbes(text, (name) => name.toLowerCase());
      return loose.length > 0 ? loose : found.map(probeOf);
    },
    like(text, most) {
      const wanted = text.toLowerCase();
      const begins = (name: string) => Number(name.toLowerCase().startsWith(wanted));
      const holding = all.filter((name) => name.toLowerCase().includes(wanted));
      return holding.sort((a, b) => begins(b) - begins(a)).slice(0, most);
    },
  };
}

/** The names to suggest for a new probe. What is typed comes first if it is one, as `A[3]` is. */
export function unprobedLike(names: Names, probes: readonly Probe[], typed: string): string[] {
  const probed = new Set(probes.map(pegsKey));
  const text = typed.trim();
  const like = names.like(text, MOST_SUGGESTED + probes.length);
  const same = like.find((name) => name.toLowerCase() === text.toLowerCase());
  return [...new Set([like.includes(text) ? text : (same ?? text), ...like])]
    .filter((name) => names.find(name).some((probe) => !probed.has(pegsKey(probe))))
    .slice(0, MOST_SUGGESTED);
}
