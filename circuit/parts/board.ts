import { readSave } from '@/circuit/save/read-save';
import { customDataOf, outputCountOf, type Save, typeIdOf } from '@/circuit/save/save';
import { damaged } from '@/circuit/save/save-error';
import { decodeSettings, type Settings } from './custom-data';
import { findNets, type Nets } from './nets';
import { type Part, partForType } from './part-table';

/** A checked save with its parts looked up and its nets found: what the simulator and the view start from. */
export interface Board extends Nets {
  save: Save;
  /** One for each of `save.types`. */
  parts: Part[];
}

/** Reads and checks a `.partialworld` or `.logicworld` file, or throws a SaveError. */
export function loadBoard(bytes: Uint8Array): Board {
  const save = readSave(bytes);
  const parts = save.types.map(({ id }) => partForType(id));
  const board = { save, parts, ...findNets(save, parts) };
  for (let component = 0; component < save.components.count; component++) {
    const problem = pegProblem(board, component) ?? delayProblem(board, component);
    if (problem)
      throw damaged(`component ${save.components.address[component]} (${typeIdOf(save, component)}) has ${problem}`);
  }
  return board;
}

export function partOf({ save, parts }: Board, component: number): Part {
  return parts[save.components.type[component]!]!;
}

export function settingsOf(board: Board, component: number): Settings {
  return decodeSettings(partOf(board, component), customDataOf(board.save, component));
}

export function inputNet({ save, pegNet }: Board, component: number, index = 0): number {
  return pegNet[save.components.firstPeg[component]! + index]!;
}

export function outputNet(board: Board, component: number, index = 0): number {
  return inputNet(board, component, board.save.components.inputCount[component]! + index);
}

/** A switch, button or key: a part that `Simulator.set` works on. */
export function isControl({ behaviour }: Part): boolean {
  return behaviour === 'switch' || behaviour === 'button';
}

export function isSocket(board: Board, component: number): boolean {
  return partOf(board, component).behaviour === 'junction' && typeIdOf(board.save, component).endsWith('Socket');
}

/** Parts that do nothing may have any pegs: for some of them our counts are guesses. A script checks its own. */
function pegProblem(board: Board, component: number): string | undefined {
  const { behaviour, inputs, minInputs = inputs, maxInputs = inputs, outputs } = partOf(board, component);
  if (behaviour === 'inert' || behaviour === 'junction' || behaviour === 'script') return undefined;
  const inputCount = board.save.components.inputCount[component]!;
  const outputCount = outputCountOf(board.save, component);
  if (inputCount >= minInputs && inputCount <= maxInputs && outputCount === outputs) return undefined;
  return `${inputCount} input and ${outputCount} output pegs, which that part cannot have`;
}

function delayProblem(board: Board, component: number): string | undefined {
  const isNegative = partOf(board, component).behaviour === 'delayer' && settingsOf(board, component).delayTicks < 0;
  return isNegative ? 'a negative delay' : undefined;
}
