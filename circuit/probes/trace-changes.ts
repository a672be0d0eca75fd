import type { Trace, TraceRow, TraceValue } from '@/circuit/replay/trace';
import type { Probe } from './probe';
import { VcdWriter } from './vcd';

/** Each tick in which a row changes, in order, with the values of all rows. */
export function* eachChange(rows: readonly TraceRow[]): Generator<{ tick: number; values: TraceValue[] }> {
  const next = rows.map(() => 0);
  for (;;) {
    const tick = rows.reduce((least, { ticks }, row) => Math.min(least, ticks[next[row]!] ?? Infinity), Infinity);
    if (tick === Infinity) return;
    const values = rows.map(({ ticks, values }, row) => {
      if (ticks[next[row]!] === tick) next[row]!++;
      return values[next[row]! - 1]!;
    });
    yield { tick, values };
  }
}

/** The pieces of a VCD file, from a trace that lists every change. */
export function vcdOfTrace(title: string, probes: readonly Probe[], { rows, toTick }: Trace): string[] {
  const writer = new VcdWriter(probes);
  const pieces = [writer.header(title)];
  for (const { tick, values } of eachChange(rows)) pieces.push(writer.at(tick, values as bigint[]));
  return [...pieces, writer.end(toTick)];
}
