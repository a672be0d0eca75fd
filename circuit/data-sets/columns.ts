import { printable } from '@/circuit/save/printable';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import type { Bit } from '@/circuit/signals/peg-address';
import { isInput, type Signal } from '@/circuit/signals/signals';

/** What is wrong with a data set, in words for its author. */
export class DataSetError extends Error {}

/** A 1 under it puts the board back as it was saved, before that row. */
export const RESET_HEADING = '@reset';

export interface Column {
  heading: string;
  /** Its place in the header. */
  index: number;
  isInput: boolean;
  bits: Bit[];
}

const NAMES_SHOWN = 12;

export const quoted = (text: string) => `"${printable(text)}"`;

function listed(names: string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).map(printable).join(', ') + more || 'none';
}

export const isResetHeading = (heading: string) => heading.trim().toLowerCase() === RESET_HEADING;

/** A spreadsheet's error, such as `#REF!` or `#N/A`, is no comment. */
export const isComment = (cell: string) => /^(#(?!N\/A$|[A-Z/0]+[!?]$)|\/\/)/.test(cell.trim());

export const isNoteHeading = (heading: string) =>
  isComment(heading) || /^(notes?|comments?|remarks?|description)$/i.test(heading.trim());

const asInput = (signal: Signal): Signal => ({ ...signal, kind: 'input' });

/** To a test, a socket that nothing on the board drives is an input, unless a control has its label. */
export function testedSignals(signals: readonly Signal[]): Signal[] {
  const taken = new Set(signals.flatMap((signal) => (isInput(signal) ? (signal.label ?? []) : [])));
  return signals.map((signal) => (signal.feed === 'only' && !taken.has(signal.label ?? '') ? asInput(signal) : signal));
}

/** Leaves out each signal that shares a wire with an earlier one. */
export function withoutOverlaps(signals: Signal[]): Signal[] {
  const taken = new Set<number>();
  return signals.filter(({ bits }) => {
    const isFree = !bits.some(({ net }) => taken.has(net));
    if (isFree) for (const { net } of bits) taken.add(net);
    return isFree;
  });
}

/** `in:` or `out:` before a name tells apart an input and an output that share it, and `in:` feeds any socket. */
export function signalsNamed(lookup: SignalLookup, heading: string): Signal[] {
  const found = lookup(heading);
  const [, side, name] = /^\s*(in|out)(?:put)?\s*:(.+)$/i.exec(heading) ?? [];
  if (found.length > 0 || !side || !name) return found;
  const named = lookup(name);
  if (side.toLowerCase() === 'out') return named.filter((signal) => !isInput(signal));
  return named.some(isInput) ? named.filter(isInput) : named.filter(({ feed }) => feed).map(asInput);
}

/** A heading that means this signal and no other. */
export const headingOf = (lookup: SignalLookup, signal: Signal) =>
  lookup(signal.name).length > 1 ? `${isInput(signal) ? 'in' : 'out'}:${signal.name}` : signal.name;

/** What a new data set or a truth table starts with: buses in place of their bits, and sockets on a side that has nothing else. */
export function usualSignals(signals: readonly Signal[]): Signal[] {
  const shown = signals.some(({ kind }) => kind === 'output') ? 'output' : 'socket';
  const buses = new Map(signals.filter(({ members }) => members).map((bus) => [`${isInput(bus)} ${bus.name}`, bus]));
  const hasControls = signals.some((signal) => isInput(signal) && !signal.feed);
  const singles = signals.filter(
    ({ kind, members, feed }) => !members && (kind === 'input' ? !(feed && hasControls) : kind === shown),
  );
  const usual = [...new Set(singles.map((signal) => buses.get(`${isInput(signal)} ${signal.bus ?? ''}`) ?? signal))];
  return [...withoutOverlaps(usual.filter(isInput)), ...usual.filter((signal) => !isInput(signal))];
}

/** The columns that name signals. Where an input and an output share a name, its first column is the input. */
export function findColumns(header: string[], signals: readonly Signal[], lookup: SignalLookup): Column[] {
  const columns: Column[] = [];
  const unknown: string[] = [];
  const setBy = new Map<number, string>();
  for (const [index, heading] of header.entries()) {
    if (heading.trim() === '' || isResetHeading(heading)) continue;
    const found = signalsNamed(lookup, heading);
    const [inputs, outputs] = [found.filter(isInput), found.filter((signal) => !isInput(signal))];
    const isRepeat = outputs.length > 0 && inputs[0]?.bits.every(({ net }) => setBy.has(net));
    const meant = inputs.length > 0 && !isRepeat ? inputs : outputs;
    const [signal] = meant;
    if (!signal) {
      if (!isNoteHeading(heading)) unknown.push(heading);
      continue;
    }
    // The sockets at the two ends of a wire may have one label.
    if (new Set(meant.map(({ bits }) => bits.map(({ net }) => net).join())).size > 1) {
      const names = listed(meant.map(({ name }) => name));
      throw new DataSetError(`The column ${quoted(heading)} could mean any of ${names}. Write one of those instead.`);
    }
    for (const { net } of isInput(signal) ? signal.bits : []) {
      const other = setBy.get(net);
      if (other) throw new DataSetError(`The columns ${quoted(other)} and ${quoted(heading)} set the same input.`);
      setBy.set(net, heading);
    }
    columns.push({ heading: heading.trim(), index, isInput: isInput(signal), bits: signal.bits });
  }
  if (unknown.length === 0) return columns;
  const names = (side: boolean) =>
    listed(usualSignals(signals).flatMap((each) => (isInput(each) === side ? each.name : [])));
  throw new DataSetError(
    `The board has no input or output named ${listed(unknown.map(quoted))}. Its inputs are ${names(true)}; its outputs are ${names(false)}.`,
  );
}
