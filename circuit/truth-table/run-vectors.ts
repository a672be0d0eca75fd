import { programsOf } from '@/circuit/mods/part-programs';
import type { Board } from '@/circuit/parts/board';
import type { Bit } from '@/circuit/signals/peg-address';
import { LaneSimulator } from './lane-simulator';
import { bitAt, newPlane, type Plane, putBit } from './planes';
import { DEFAULT_MOST_TICKS, type RunOptions, Settler } from './settler';

/** Even the shortest rows of a larger board take too much memory. */
const MOST_NETS_IN_LANES = 4_000_000;

export interface Vectors {
  count: number;
  /** The outputs of controls, and a plane for each. */
  inputs: Bit[];
  levels: Plane[];
  outputs: Bit[];
}

export interface Answers {
  /** A plane for each output. It means nothing where the board did not settle. */
  outputs: Plane[];
  unsettled: Plane;
}

const noAnswers = ({ count, outputs }: Vectors): Answers => ({
  outputs: outputs.map(() => newPlane(count)),
  unsettled: newPlane(count),
});

/** Each vector is set on the board as saved, which then runs until it settles. */
export function runVectors(board: Board, vectors: Vectors, options: RunOptions = {}): Answers {
  if (programsOf(board).size > 0 || board.netCount > MOST_NETS_IN_LANES) return runOneAtATime(board, vectors, options);
  const { count, inputs, levels, outputs } = vectors;
  const answers = noAnswers(vectors);
  const simulator = new LaneSimulator(board, count, options.seed ?? 0, options.mostTicks ?? DEFAULT_MOST_TICKS);
  let settler: Settler | undefined;
  for (let first = 0; first < count; first += simulator.lanes) {
    const end = Math.min(count, first + simulator.lanes);
    const [firstWord, endWord] = [first / 32, Math.ceil(end / 32)];
    const controls = inputs.map(({ net }, input) => ({ net, lanes: levels[input]!.subarray(firstWord, endWord) }));
    const moving = simulator.settle(controls);
    outputs.forEach(({ net }, output) => {
      answers.outputs[output]!.set(simulator.statesOf(net).subarray(0, endWord - firstWord), firstWord);
    });
    for (let vector = first; moving && vector < end; vector++) {
      if (!bitAt(moving, vector - first)) continue;
      settler ??= new Settler(board, options);
      runAlone(settler, vectors, vector, answers);
      options.onProgress?.(vector / count);
    }
    options.onProgress?.(end / count);
  }
  return answers;
}

export function runOneAtATime(board: Board, vectors: Vectors, options: RunOptions = {}): Answers {
  const [settler, answers] = [new Settler(board, options), noAnswers(vectors)];
  for (let vector = 0; vector < vectors.count; vector++) {
    runAlone(settler, vectors, vector, answers);
    options.onProgress?.(vector / vectors.count);
  }
  return answers;
}

function runAlone(settler: Settler, { inputs, levels, outputs }: Vectors, vector: number, answers: Answers): void {
  settler.reset();
  for (let input = 0; input < inputs.length; input++) {
    settler.simulator.set(inputs[input]!.component, bitAt(levels[input]!, vector) === 1);
  }
  putBit(answers.unsettled, vector, +(settler.settle() !== 'settled'));
  const states = settler.read();
  for (let output = 0; output < outputs.length; output++) {
    putBit(answers.outputs[output]!, vector, states[outputs[output]!.net]!);
  }
}
