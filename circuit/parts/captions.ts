import { programsOf } from '@/circuit/mods/part-programs';
import { outputCountOf, typeIdOf } from '@/circuit/save/save';
import type { Variable } from '@/circuit/script/tree';
import { type Board, partOf } from './board';
import { type PegRole, UNKNOWN_PART } from './part-table';

export interface PegCaption {
  role: PegRole;
  /** Tells apart the pegs of a part that share a role. Bits count from 0, and the others from 1. */
  number?: number;
  /** What a script calls the peg, in place of both. */
  name?: string;
}

/** The game's name for a part. All that a save says about a mod's part is its id. */
export function partName(board: Board, component: number): string {
  const part = partOf(board, component);
  return part === UNKNOWN_PART ? typeIdOf(board.save, component) : part.name;
}

/** One for each peg of the component: inputs, then outputs. */
export function pegCaptions(board: Board, component: number): PegCaption[] {
  const program = programsOf(board).get(component);
  if (typeof program === 'object' && program.script.dialect !== 'first') {
    const named = (role: PegRole, ports: Variable[]) => ports.flatMap(pegNames).map((name) => ({ role, name }));
    return [...named('input', program.inputs.ports), ...named('output', program.outputs.ports)];
  }
  const { inputRoles = ['input'] } = partOf(board, component);
  const inputCount = board.save.components.inputCount[component]!;
  const roles = Array.from({ length: inputCount + outputCountOf(board.save, component) }, (_, peg) =>
    peg < inputCount ? (inputRoles[peg] ?? inputRoles.at(-1)!) : 'output',
  );
  // Pegs with one role are always next to each other.
  let first = 0;
  return roles.map((role, peg) => {
    if (role !== roles[first]) first = peg;
    if (role === 'bit') return { role, number: peg - first };
    return roles[first + 1] === role ? { role, number: peg - first + 1 } : { role };
  });
}

function pegNames({ name, width, length }: Variable): string[] {
  return Array.from({ length: width * (length ?? 1) }, (_, peg) => {
    const element = length ? `${name}[${Math.floor(peg / width)}]` : name;
    return width > 1 ? `${element}{${peg % width}}` : element;
  });
}
