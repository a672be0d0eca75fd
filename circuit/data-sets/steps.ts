import type { Board } from '@/circuit/parts/board';
import { savedOutputs, savedPegStates } from '@/circuit/sim/saved-state';
import type { Plan } from './plan';
import { LEVEL } from './values';

/** With more inputs than this marked x in a row, only all off and all on are tried. */
const MOST_COMBINED = 8;

/** Turns rows, in order, into the steps that make them up. After each step the board settles. */
export class Steps {
  /** 0 or 1 for each of the plan's inputs, in the present step. */
  readonly levels: Uint8Array;
  readonly saved: Uint8Array;
  private readonly isClock: boolean[];

  constructor(
    board: Board,
    private readonly plan: Plan,
  ) {
    const outputs = savedOutputs(board, savedPegStates(board.save));
    this.saved = Uint8Array.from(plan.inputs, ({ net }) => outputs[net]!);
    this.levels = this.saved.slice();
    this.isClock = plan.columns.flatMap(({ isInput, heading, bits }) =>
      isInput ? bits.map(() => bits.length === 1 && /^(in\w*:)?\s*(clock|clk)$/i.test(heading)) : [],
    );
  }

  /** `isChecked` marks the steps after which the outputs must be as the row expects. */
  take(row: number, visit: (isChecked: boolean) => void): void {
    const { levels, isClock, plan } = this;
    const isReset = plan.resets[row] === LEVEL.on;
    if (isReset) levels.set(this.saved);
    const free: number[] = [];
    const pulsed: number[] = [];
    const rising: number[] = [];
    for (let input = 0; input < levels.length; input++) {
      const level = plan.given[row * levels.length + input]!;
      if (level === LEVEL.any) free.push(input);
      else if (level === LEVEL.pulse) pulsed.push(input);
      // An edge waits for the row's data, which it would otherwise race.
      else if (level === LEVEL.on && isClock[input] && !levels[input] && !isReset) rising.push(input);
      else if (level !== LEVEL.blank) levels[input] = level;
    }
    const put = (inputs: number[], level: number) => {
      for (const input of inputs) levels[input] = level;
    };
    put(free, 0);
    put(pulsed, 0);
    if (rising.length + pulsed.length > 0) visit(false);
    put(rising, 1);
    if (pulsed.length > 0) {
      put(pulsed, 1);
      visit(false);
      put(pulsed, 0);
    }
    visit(true);
    const isCombined = free.length <= MOST_COMBINED;
    for (let combination = 1; combination < (isCombined ? 2 ** free.length : 2); combination++) {
      for (const [bit, input] of free.entries()) levels[input] = isCombined ? (combination >> bit) & 1 : 1;
      visit(true);
    }
  }
}
