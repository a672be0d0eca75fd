// Each function gives a new list, and keeps the objects of the probes that it does not change.
import { formatPeg, type PegAddress } from '@/circuit/signals/peg-address';
import type { Signal } from '@/circuit/signals/signals';
import { MOST_NAME_LENGTH, type Probe } from './probe';

export const pegsKey = ({ pegs }: Pick<Probe, 'pegs'>) => pegs.map(formatPeg).join('');

/** `name`, with a number after it if it is taken. Takes it. */
export function takeName(name: string, taken: Set<string>, separator = ' '): string {
  let free = name.slice(0, MOST_NAME_LENGTH);
  for (let number = 2; taken.has(free); number++) {
    const suffix = separator + number;
    free = name.slice(0, MOST_NAME_LENGTH - suffix.length) + suffix;
  }
  taken.add(free);
  return free;
}

/** Puts `added` where the first of `removed` was, or at the end, under names that no other probe has. */
export function replaceProbes(probes: readonly Probe[], removed: readonly Probe[], added: readonly Probe[]): Probe[] {
  const kept = probes.filter((probe) => !removed.includes(probe));
  const taken = new Set(kept.map(({ name }) => name));
  const place = removed.length > 0 ? probes.findIndex((probe) => removed.includes(probe)) : kept.length;
  return kept.toSpliced(place, 0, ...added.map((probe) => ({ ...probe, name: takeName(probe.name, taken) })));
}

/** Leaves out what is probed already. */
export function addProbes(probes: readonly Probe[], added: readonly Probe[]): Probe[] {
  const keys = new Set(probes.map(pegsKey));
  const isNew = (probe: Probe) => keys.size < keys.add(pegsKey(probe)).size;
  return replaceProbes(probes, [], added.filter(isNew));
}

export function moveItem<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, items[from]!);
}

/** An address, such as `@12`, is no numbering. */
const NUMBERED = /^(?!@)(.*?)[\s_[]?(\d+)\]?$/;

/** The first is the lowest, unless the names differ only in a number: that then gives the order, and the rest the name. */
export function busOf(members: readonly Probe[], plainName: string): Probe {
  const parts = members.map((probe) => {
    const [, stem, number] = NUMBERED.exec(probe.name) ?? [];
    return { probe, stem, number: Number(number) };
  });
  const stem = parts.every((part) => part.stem === parts[0]!.stem) ? parts[0]!.stem : undefined;
  if (stem !== undefined) parts.sort((a, b) => a.number - b.number);
  return { name: stem || plainName, pegs: parts.flatMap(({ probe }) => probe.pegs), radix: 'decimal' };
}

/** Low bit first. `labelOf` gives the names that the board has for them. */
export const bitsOf = ({ name, pegs, radix }: Probe, labelOf: (peg: PegAddress) => string | undefined): Probe[] =>
  pegs.map((peg, bit) => ({ name: labelOf(peg) ?? `${name}[${bit}]`, pegs: [peg], radix }));

/** Gives the label of a peg that is a signal of its own. */
export function labelsOfPegs(signals: readonly Signal[]): (peg: PegAddress) => string | undefined {
  const single = signals.filter(({ bits }) => bits.length === 1);
  const labels = new Map(single.map(({ bits, label }) => [formatPeg(bits[0]!.peg), label]));
  return (peg) => labels.get(formatPeg(peg));
}

/** Each of `moved` changes places with the probe above or below it, unless that is one of them. */
export function moveProbes(probes: readonly Probe[], moved: readonly Probe[], direction: 1 | -1): Probe[] {
  const list = direction < 0 ? [...probes] : probes.toReversed();
  for (let row = 1; row < list.length; row++) {
    if (moved.includes(list[row]!) && !moved.includes(list[row - 1]!))
      list.splice(row - 1, 2, list[row]!, list[row - 1]!);
  }
  return direction < 0 ? list : list.reverse();
}
