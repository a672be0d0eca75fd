// Whole truth tables beside one vector at a time on the player's simulator.
import { usualSignals } from '@/circuit/data-sets/columns';
import type { Board } from '@/circuit/parts/board';
import { signalsOf } from '@/circuit/signals/board-signals';
import { isInput } from '@/circuit/signals/signals';
import { bitAt } from '@/circuit/truth-table/planes';
import { type Answers, runVectors, type Vectors } from '@/circuit/truth-table/run-vectors';
import { Settler } from '@/circuit/truth-table/settler';
import { allVectors } from '@/circuit/truth-table/truth-table';
import { median, type Row } from './row';
import { BOARDS, REMEMBERING_BOARDS } from './truth-table/boards';

const ROUNDS = 3;
const SECONDS_ALONE = 0.4;
const VECTORS_A_RUN = 64;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * At its best: the simulator is already built, and goes from each row to the next without a reset where that gives
 * the same answers. It takes runs of rows from all over the table.
 */
function aloneRate(settler: Settler, vectors: Vectors, answers: Answers, resets: boolean): number {
  const { count, inputs, levels, outputs } = vectors;
  const start = cpuSeconds();
  let [done, vector] = [0, 0];
  for (; cpuSeconds() - start < SECONDS_ALONE; vector += 97 * VECTORS_A_RUN) {
    for (const end = done + VECTORS_A_RUN; done < end; done++) {
      vector = (vector + 1) % count;
      if (resets) settler.reset();
      for (const [input, { component }] of inputs.entries())
        settler.simulator.set(component, bitAt(levels[input]!, vector) === 1);
      settler.settle();
      const states = settler.read();
      if (outputs.some(({ net }, output) => states[net] !== bitAt(answers.outputs[output]!, vector))) {
        throw new Error(`Row ${vector} differs.`);
      }
    }
  }
  return done / (cpuSeconds() - start);
}

function measure(name: string, board: Board): Row {
  const columns = usualSignals(signalsOf(board)).map((signal, index) => ({
    ...signal,
    heading: signal.name,
    index,
    isInput: isInput(signal),
  }));
  const vectors = allVectors(columns);
  const settler = new Settler(board, {});
  const rounds = Array.from({ length: 1 + ROUNDS }, () => {
    const start = cpuSeconds();
    const answers = runVectors(board, vectors);
    return {
      ours: vectors.count / (cpuSeconds() - start),
      theirs: aloneRate(settler, vectors, answers, name in REMEMBERING_BOARDS),
    };
  }).slice(1);
  return {
    workload: `${name}, ${board.save.components.count.toLocaleString('en')} parts, ${vectors.inputs.length} inputs`,
    unit: 'vectors/s',
    peer: 'One vector at a time',
    ours: median(rounds.map(({ ours }) => ours)),
    theirs: median(rounds.map(({ theirs }) => theirs)),
  };
}

export async function run(): Promise<Row[]> {
  return Object.entries({ ...BOARDS, ...REMEMBERING_BOARDS }).map(([name, build]) => measure(name, build()));
}
