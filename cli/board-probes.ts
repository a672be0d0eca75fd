import type { Board } from '@/circuit/parts/board';
import type { Condition } from '@/circuit/probes/condition';
import { mainSignals, namesOf, probeOf } from '@/circuit/probes/names';
import { ConditionError, parseCondition } from '@/circuit/probes/parse-condition';
import { MOST_PROBED_BITS, type Probe } from '@/circuit/probes/probe';
import { eachChange } from '@/circuit/probes/trace-changes';
import { VcdWriter } from '@/circuit/probes/vcd';
import { readTrace } from '@/circuit/replay/read-trace';
import type { Timeline } from '@/circuit/replay/timeline';
import { finish } from '@/circuit/replay/walk-spans';
import { signalsOf } from '@/circuit/signals/board-signals';
import { findPeg } from '@/circuit/signals/peg-address';
import { figure } from './output';

/** Those that `--probe` names, or else the labelled signals, or else all. */
export function chooseProbes(board: Board, asked: string[] | undefined): Probe[] {
  const signals = signalsOf(board);
  const names = namesOf([], signals, board);
  const named = asked?.flatMap((name) => {
    const found = names.find(name);
    if (found.length > 0) return found;
    const [close] = names.like(name, 1);
    throw new Error(`--probe: no signal or peg is named "${name}".${close ? ` Did you mean "${close}"?` : ''}`);
  });
  const labelled = mainSignals(signals);
  const probes = named ?? (labelled.length > 0 ? labelled : signals).map(probeOf);
  if (probes.length === 0) throw new Error('This board has no inputs, displays or sockets. Name pegs with --probe.');
  if (probes.flatMap(({ pegs }) => pegs).length > MOST_PROBED_BITS)
    throw new Error(`At most ${figure(MOST_PROBED_BITS)} bits can be probed. Choose some with --probe.`);
  return probes;
}

export function conditionOn(board: Board, text: string): Condition {
  try {
    return parseCondition(text, namesOf([], signalsOf(board), board));
  } catch (error) {
    if (!(error instanceof ConditionError)) throw error;
    throw new Error(`--until, column ${error.span.from + 1}: ${error.message}`);
  }
}

/** The text of a VCD file, as `slices` runs the timeline on from tick 0. No more than a slice is held at a time. */
export async function* vcdOfRun(timeline: Timeline, title: string, probes: Probe[], slices: AsyncIterable<void>) {
  const groups = probes.map(({ pegs }) => pegs.flatMap((peg) => findPeg(timeline.board, peg)?.net ?? []));
  timeline.recording.probe(groups.flat());
  const writer = new VcdWriter(probes);
  yield writer.header(title);
  let writtenTick: number | undefined;
  for await (const _ of slices) {
    while (writtenTick !== timeline.tick) {
      const trace = finish(readTrace(timeline, groups, { fromTick: writtenTick ?? 0, toTick: timeline.tick }));
      yield Array.from(eachChange(trace.rows), ({ tick, values }) => writer.at(tick, values as bigint[])).join('');
      writtenTick = trace.toTick;
    }
  }
  yield writer.end(timeline.tick);
}
