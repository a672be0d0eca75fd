import type { Board } from '@/circuit/parts/board';
import type { Input, Moment } from '@/circuit/replay/moment';
import type { StoppedPart } from '@/circuit/sim/scripted-parts';
import { connectInputs } from '@/circuit/truth-table/connect-inputs';
import { hasMemory } from '@/circuit/truth-table/net-heights';
import { bitAt, newPlane, putBit } from '@/circuit/truth-table/planes';
import { runVectors } from '@/circuit/truth-table/run-vectors';
import { type Ending, type RunOptions, Settler } from '@/circuit/truth-table/settler';
import type { Plan } from './plan';
import { Steps } from './steps';
import { LEVEL, textOfBits } from './values';

export const OUTCOMES = ['passed', 'wrong', 'oscillates', 'unsettled'] as const;

const VECTORS_A_PIECE = 2 ** 17;
/** How many earlier rows are replayed before one that does not depend on them. */
const ROWS_OF_CONTEXT = 16;

export interface Run {
  passed: number;
  failed: number;
  /** Whether any row expects any output to be on or off. */
  checksAnything: boolean;
  /** For each row, an index into `OUTCOMES`. */
  outcomes: Uint8Array;
  /** Laid out like `Plan.expected`: what the outputs were, or were when the row first went wrong. */
  actual: Uint8Array;
  stoppedParts: StoppedPart[];
}

function connect(plain: Board, plan: Plan): [Board, Plan] {
  const { board, inputs } = connectInputs(plain, plan.inputs);
  return [board, { ...plan, inputs }];
}

/** Runs the rows in order on one board, from its saved state. */
export function runPlan(plain: Board, named: Plan, options: RunOptions = {}): Run {
  const [board, plan] = connect(plain, named);
  const { expected, outputs, lines } = plan;
  const [outcomes, actual] = [new Uint8Array(lines.length), new Uint8Array(expected.length)];
  const judge: Judge = (row, ending, stateOf) => {
    if (outcomes[row]) return;
    if (ending !== 'settled') outcomes[row] = OUTCOMES.indexOf(ending);
    else if (stateOf) {
      for (let output = 0, at = row * outputs.length; output < outputs.length; output++, at++) {
        actual[at] = stateOf(output);
        if (expected[at] === 1 - actual[at]!) outcomes[row] = OUTCOMES.indexOf('wrong');
      }
    }
  };
  let stoppedParts: StoppedPart[] = [];
  if (hasMemory(board)) stoppedParts = runInOrder(board, plan, options, judge);
  else runAtOnce(board, plan, options, judge);
  const failed = outcomes.reduce((count, outcome) => count + +(outcome > 0), 0);
  const checksAnything = expected.some((level) => level <= LEVEL.on);
  return { passed: lines.length - failed, failed, checksAnything, outcomes, actual, stoppedParts };
}

/** Takes a step's end. Without `stateOf`, the outputs are not looked at. */
type Judge = (row: number, ending: Ending, stateOf?: (output: number) => number) => void;

/** One board that follows the steps of rows. */
function follower(board: Board, plan: Plan, options: RunOptions, onInput?: (input: Input) => void) {
  const [steps, settler] = [new Steps(board, plan), new Settler(board, options)];
  const applied = steps.saved.slice();
  const runRow = (row: number, onStep: (ending: Ending, isChecked: boolean) => void) => {
    if (plan.resets[row] === LEVEL.on) {
      settler.reset();
      applied.set(steps.saved);
    }
    steps.take(row, (isChecked) => {
      plan.inputs.forEach(({ component, peg }, input) => {
        if (applied[input] === steps.levels[input]) return;
        const on = steps.levels[input] === 1;
        settler.simulator.set(component, on);
        onInput?.({ tick: settler.simulator.tick, address: peg.address, on });
      });
      applied.set(steps.levels);
      onStep(settler.settle(), isChecked);
    });
  };
  return { steps, settler, runRow };
}

function runInOrder(board: Board, plan: Plan, options: RunOptions, judge: Judge): StoppedPart[] {
  const { settler, runRow } = follower(board, plan, options);
  for (let row = 0; row < plan.lines.length; row++) {
    runRow(row, (ending, isChecked) => {
      const states = isChecked ? settler.read() : undefined;
      judge(row, ending, states && ((output) => states[plan.outputs[output]!.net]!));
    });
    options.onProgress?.(row / plan.lines.length);
  }
  return settler.simulator.stoppedParts ?? [];
}

/** On a board without memory no row depends on another, so they can share the lanes of one run. */
function runAtOnce(board: Board, plan: Plan, options: RunOptions, judge: Judge): void {
  const { inputs, outputs, lines } = plan;
  const steps = new Steps(board, plan);
  for (let row = 0; row < lines.length; ) {
    const [firstRow, levels, rowOfVector] = [row, inputs.map(() => newPlane(2 * VECTORS_A_PIECE)), [] as number[]];
    const addVector = (isChecked: boolean) => {
      if (!isChecked) return;
      for (let input = 0; input < levels.length; input++)
        putBit(levels[input]!, rowOfVector.length, steps.levels[input]!);
      rowOfVector.push(row);
    };
    for (; row < lines.length && rowOfVector.length < VECTORS_A_PIECE; row++) steps.take(row, addVector);
    const onProgress = (share: number) => options.onProgress?.((firstRow + share * (row - firstRow)) / lines.length);
    const answers = runVectors(
      board,
      { count: rowOfVector.length, inputs, levels, outputs },
      { ...options, onProgress },
    );
    rowOfVector.forEach((ofRow, vector) => {
      const ending = bitAt(answers.unsettled, vector) ? 'unsettled' : 'settled';
      judge(ofRow, ending, (output) => bitAt(answers.outputs[output]!, vector));
    });
  }
}

/** What the player needs to show a row: it begins after `fromTick`, and ends or first goes wrong at `tick`. */
export function momentOfRow(
  plain: Board,
  named: Plan,
  row: number,
  options: RunOptions = {},
): Moment & { fromTick: number } {
  const [board, plan] = connect(plain, named);
  const inputs: Input[] = [];
  const { steps, settler, runRow } = follower(board, plan, options, (input) => inputs.push(input));
  const first = Math.max(plan.resets.lastIndexOf(LEVEL.on, row), hasMemory(board) ? 0 : row - ROWS_OF_CONTEXT, 0);
  for (let earlier = 0; earlier < row; earlier++)
    (earlier < first ? steps.take.bind(steps) : runRow)(earlier, () => {});
  const fromTick = settler.simulator.tick;
  let failingTick: number | undefined;
  runRow(row, (ending, isChecked) => {
    const states = settler.read();
    const isWrong = plan.outputs.some(
      ({ net }, output) => plan.expected[row * plan.outputs.length + output] === 1 - states[net]!,
    );
    if (ending !== 'settled' || (isChecked && isWrong)) failingTick ??= settler.simulator.tick;
  });
  return { seed: options.seed ?? 0, inputs, fromTick, tick: failingTick ?? settler.simulator.tick };
}

/** What each output column showed in a row that settled. */
export function readings({ columns, outputs, expected }: Plan, { actual }: Run, row: number) {
  return columns
    .filter(({ isInput }) => !isInput)
    .map(({ heading, index, bits, firstBit }) => {
      const at = row * outputs.length + firstBit;
      const isWrong = bits.some((_, bit) => expected[at + bit] === 1 - actual[at + bit]!);
      return { heading, index, isWrong, actual: textOfBits(bits.length, (bit) => actual[at + bit]!) };
    });
}
