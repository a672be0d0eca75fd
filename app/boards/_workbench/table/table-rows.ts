import type { Control, Panel } from '@/circuit/player/panel';
import { isInput, type Signal } from '@/circuit/signals/signals';

export interface TableRow {
  key: string;
  signal: Signal;
  /** Of an input: its controls, low bit first, each with its index in the panel. */
  controls: (Control & { index: number })[];
  /** Where its bits are in the states. An input shows its controls' positions, which move even while paused. */
  slots: number[];
  /** Of a bus. */
  members: TableRow[];
}

const KIND_ORDER = { input: 0, output: 1, socket: 2 };

/** Named signals before the others, inputs first, each bus in place of its bits. */
export function tableRows({ signals, controls }: Panel): TableRow[] {
  const controlOf = new Map(controls.map((control, index) => [control.component, { ...control, index }]));
  const keyOf = (signal: Signal, name = signal.name) => `${isInput(signal)} ${name}`;
  const rows = new Map<string, TableRow>();
  // Buses come after their bits.
  for (const signal of signals) {
    const own = isInput(signal) ? signal.bits.flatMap(({ component }) => controlOf.get(component) ?? []) : [];
    const slots = isInput(signal) ? own.map(({ slot }) => slot) : signal.bits.map(({ net }) => net);
    const members = (signal.members ?? []).flatMap((name) => rows.get(keyOf(signal, name)) ?? []);
    rows.set(keyOf(signal), { key: keyOf(signal), signal, controls: own, slots, members });
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...rows.values()]
    .filter(({ signal }) => signal.bus === undefined)
    .sort(
      ({ signal: a }, { signal: b }) =>
        Number(!a.label) - Number(!b.label) ||
        KIND_ORDER[a.kind] - KIND_ORDER[b.kind] ||
        compare(a.label ?? '', b.label ?? ''),
    );
}

/** Those whose name holds the text. A bus that does not match still shows its bits that do. */
export function findRows(rows: TableRow[], text: string): TableRow[] {
  const wanted = text.trim().toLowerCase();
  const matches = ({ signal: { name, label } }: TableRow) => `${label ?? ''} ${name}`.toLowerCase().includes(wanted);
  return wanted ? rows.flatMap((row) => (matches(row) ? row : row.members.filter(matches))) : rows;
}
