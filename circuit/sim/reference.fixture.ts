import { type Board, inputNet, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import { oracleAnswer } from './oracle';
import { savedPegStates } from './saved-state';

/** The rules of docs/saves.md, written as plainly as possible: every part and every wire, every tick. */
export class ReferenceSimulator {
  tick = 0;
  states: number[];
  private readonly parts;

  constructor(
    private readonly board: Board,
    private readonly seed = 0,
  ) {
    const saved = savedPegStates(board.save);
    const { count, inputCount, firstPeg, address } = board.save.components;
    this.states = Array(board.netCount).fill(0);
    board.pegNet.forEach((net, peg) => {
      this.states[net] = saved[peg];
    });
    this.parts = Array.from({ length: count }, (_, component) => ({
      ...settingsOf(board, component),
      behaviour: partOf(board, component).behaviour,
      address: address[component],
      inputs: Array.from({ length: inputCount[component] }, (_, index) => inputNet(board, component, index)),
      output: outputNet(board, component),
      conducts: saved[firstPeg[component]],
      counted: 0,
      lastInput: 0,
    }));
    for (const part of this.parts) {
      if (part.behaviour === 'switch') this.states[part.output] = +part.on;
      if (part.behaviour === 'button') part.on = this.states[part.output] === 1;
    }
    this.resolve();
    for (const part of this.parts) part.lastInput = this.states[part.inputs[0]];
  }

  set(component, on) {
    this.parts[component].on = on;
  }

  step() {
    this.tick++;
    const before = [...this.states];
    for (const part of this.parts) {
      const inputs = part.inputs.map((net) => before[net]);
      const output = this.nextOutput(part, inputs, before[part.output]);
      if (output !== undefined) this.states[part.output] = +output;
      part.conducts = inputs[0];
      part.lastInput = inputs[0];
    }
    this.resolve();
  }

  private nextOutput(part, inputs, output) {
    switch (part.behaviour) {
      case 'inverter':
        return !inputs[0];
      case 'buffer':
        return inputs[0];
      case 'and':
        return inputs.every(Boolean);
      case 'xor':
        return inputs[0] !== inputs[1];
      case 'latch':
        return inputs[1] ? inputs[0] : output;
      case 'switch':
      case 'button':
        return part.on;
      case 'oracle':
        return inputs[0] && (part.lastInput ? output : oracleAnswer(this.seed, part.address, this.tick));
      case 'delayer':
        part.counted = inputs[0] === output ? 0 : part.counted + 1;
        if (part.counted < part.delayTicks) return output;
        part.counted = 0;
        return inputs[0];
    }
  }

  private resolve() {
    const { states, board } = this;
    const { wires } = board.save;
    const flows = [];
    for (let wire = 0; wire < wires.count; wire++) {
      const [a, b] = [0, 1].map((end) => board.pegNet[wires.pegs[2 * wire + end]]);
      flows.push([Math.max(a, b), Math.min(a, b)]);
    }
    for (const { behaviour, inputs, conducts } of this.parts) {
      if (behaviour === 'fastBuffer') flows.push(inputs);
      if (behaviour === 'relay' && conducts) flows.push([inputs[1], inputs[2]], [inputs[2], inputs[1]]);
    }
    states.fill(0, 0, board.clusterCount);
    for (let spreading = true; spreading; ) {
      const reached = flows.filter(([from, to]) => states[from] && !states[to]);
      for (const [, to] of reached) states[to] = 1;
      spreading = reached.length > 0;
    }
  }
}
