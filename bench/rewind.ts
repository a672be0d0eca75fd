// The simulator with 64 probes and rewind on, beside itself with neither.
import { loadBoard } from '@/circuit/parts/board';
import { readTrace } from '@/circuit/replay/read-trace';
import { Timeline } from '@/circuit/replay/timeline';
import { finish } from '@/circuit/replay/walk-spans';
import { Simulator } from '@/circuit/sim/simulator';
import { startBackplane } from './circuit/backplane';
import { allContests, assertSame, rowOf } from './circuit/contests';
import { race } from './circuit/race';
import { seededBelow } from './random';
import type { Row } from './row';

const PROBES = 64;
/** This many are on the nets that change most often, and the rest on any nets. */
const BUSIEST_PROBES = 8;
const SAMPLED_TICKS = 256;
/** As in the player's worker. */
const SLICE_MS = 4;
/** Rounds are this many times those of `circuit`, so that each has its share of checkpoints and collected garbage. */
const LONGER = 3;

export async function run(): Promise<Row[]> {
  const contests = await allContests();
  const distinct = contests.filter(({ ours }, index) => ours !== contests[index - 1]?.ours);
  return distinct.map((contest) => {
    const board = loadBoard(startBackplane(contest.ours).save);
    const plain = new Simulator(board);
    const nets = chooseNets(plain);
    const timeline = new Timeline(board, { nowMs: () => performance.now() });
    timeline.recording.probe(nets);
    const runTimeline = (ticks: number) => {
      for (const end = timeline.tick + ticks; timeline.tick < end; ) timeline.runFor(end, SLICE_MS);
    };
    const rates = race({ run: runTimeline }, plain, LONGER * contest.roundTicks);

    // Both go on by single ticks from a step back, and the trace of those ticks is compared too.
    const fromTick = timeline.tick;
    runTimeline(SAMPLED_TICKS);
    const groups = nets.map((net) => [net]);
    const { rows } = finish(readTrace(timeline, groups, { fromTick, toTick: timeline.tick }));
    timeline.approach(fromTick);
    runTimeline(fromTick - timeline.tick);
    assertSame(contest.name, [...timeline.simulator.netStates()], [...plain.netStates()]);
    for (; plain.tick <= timeline.lastTick; plain.run(1)) {
      const states = plain.netStates();
      const traced = rows.map(({ ticks, values }) => Number(values[ticks.findLastIndex((tick) => tick <= plain.tick)]));
      assertSame(
        contest.name,
        traced,
        nets.map((net) => states[net]!),
      );
    }
    return { ...rowOf(contest, rates), peer: 'Backplane, with no probes or rewind' };
  });
}

/** Only nets that change at all are chosen from. */
function chooseNets(simulator: Simulator): number[] {
  const changes = new Uint32Array(simulator.board.netCount);
  for (let before = simulator.netStates(); simulator.tick < SAMPLED_TICKS; ) {
    simulator.run(1);
    const states = simulator.netStates();
    for (let net = 0; net < states.length; net++) changes[net]! += states[net]! ^ before[net]!;
    before = states;
  }
  simulator.reset();
  const live = [...changes.keys()].filter((net) => changes[net]! > 0).sort((a, b) => changes[b]! - changes[a]!);
  const chosen = live.splice(0, BUSIEST_PROBES);
  const below = seededBelow(1);
  while (chosen.length < PROBES) chosen.push(live.splice(below(live.length), 1)[0]!);
  return chosen;
}
