import type { Board } from '@/circuit/parts/board';
import { findPeg, formatPeg, parsePeg } from './peg-address';
import type { Signal } from './signals';

/** What a user may mean by the text: none, one, or several if that is ambiguous. Inputs come first. */
export type SignalLookup = (text: string) => Signal[];

const fold = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, '');

/**
 * Finds signals by their exact name or label, else ignoring case and spaces. `@12` is the control, display or socket
 * with that address, `A[3]` is bit 3 of `A`, and with the board, `@12i0` is any peg.
 */
export function signalLookup(signals: readonly Signal[], board?: Board): SignalLookup {
  const [exact, folded] = [new Map<string, Signal[]>(), new Map<string, Signal[]>()];
  const enter = (index: typeof exact, key: string, signal: Signal) => {
    if (!index.get(key)?.push(signal)) index.set(key, [signal]);
  };
  for (const signal of signals) {
    const { label, members, bits } = signal;
    if (!members) enter(exact, `@${bits[0]!.peg.address}`, signal);
    if (!members && bits.length === 1) enter(exact, formatPeg(bits[0]!.peg), signal);
    if (label === undefined || /^@\d/.test(label)) continue;
    enter(exact, label, signal);
    enter(folded, fold(label), signal);
  }
  const byName = (text: string) => exact.get(text) ?? folded.get(fold(text));

  return (untrimmed) => {
    const text = untrimmed.trim();
    const named = byName(text);
    if (named) return named;
    const peg = parsePeg(text);
    const bit = peg && board && findPeg(board, peg);
    if (bit) return [{ name: formatPeg(bit.peg), label: undefined, kind: 'output', bits: [bit] }];
    const [, stem = '', index] = /^(.+)\[(\d+)\]$/.exec(text) ?? [];
    return (byName(stem) ?? []).flatMap(({ name, kind, bits }) => {
      const chosen = bits[Number(index)];
      return chosen ? { name: `${name}[${index}]`, label: undefined, kind, bits: [chosen] } : [];
    });
  };
}
