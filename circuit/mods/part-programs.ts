import { type Board, partOf } from '@/circuit/parts/board';
import { isModPart } from '@/circuit/parts/part-table';
import { outputCountOf, typeIdOf } from '@/circuit/save/save';
import { compileScript, type Program } from '@/circuit/script/compile';
import { counted } from '@/circuit/script/limits';
import { parseScript } from '@/circuit/script/parse-script';
import { orScriptError, ScriptError } from '@/circuit/script/script-error';
import { worstSteps } from '@/circuit/script/steps';
import type { PegCounts } from '@/circuit/script/tree';

export const pegCountsOf = ({ save }: Board, component: number): PegCounts => ({
  inputs: save.components.inputCount[component]!,
  outputs: outputCountOf(save, component),
});

/** The script compiled for a part with these pegs, or why it cannot run there. */
export function fitScript(source: string, pegs: PegCounts): Program | string {
  const script = orScriptError(() => parseScript(source, pegs));
  if (script instanceof ScriptError) return script.message;
  const program = compileScript(script);
  const declared = { inputs: program.inputs.pegBits.length, outputs: program.outputs.pegBits.length };
  if (declared.inputs === pegs.inputs && declared.outputs === pegs.outputs) return program;
  const described = ({ inputs, outputs }: PegCounts) => `${counted(inputs, 'input')} and ${counted(outputs, 'output')}`;
  return `The script has ${described(declared)}, but the part has ${described(pegs)}.`;
}

/** Why the script runs on none of these sizes, if so. */
export function whyUnfit(source: string, [usual, ...others]: [PegCounts, ...PegCounts[]]): string | null {
  const fitted = fitScript(source, usual);
  return typeof fitted === 'string' && others.every((pegs) => typeof fitScript(source, pegs) === 'string')
    ? fitted
    : null;
}

/** A script is compiled again for each size of its part, and a save can hold thousands of sizes. */
const MOST_CHARACTERS_COMPILED = 2_000_000;
/** However short its script, a module takes some time. */
const LEAST_CHARACTERS = 500;
const TOO_MANY_KINDS = 'The board has too many types and sizes of scripted part to compile them all.';

const programsOfBoards = new WeakMap<Board, Map<number, Program | string>>();

/** For each scripted component, in order. Those of one type and size share a program. */
export function programsOf(board: Board): Map<number, Program | string> {
  let programs = programsOfBoards.get(board);
  if (programs) return programs;
  programs = new Map();
  programsOfBoards.set(board, programs);
  if (!board.parts.some(({ script }) => script)) return programs;
  const shared = new Map<string, Program | string>();
  let charactersLeft = MOST_CHARACTERS_COMPILED;
  for (const [component, type] of board.save.components.type.entries()) {
    const { script } = partOf(board, component);
    if (!script) continue;
    const pegs = pegCountsOf(board, component);
    const key = `${type} ${pegs.inputs} ${pegs.outputs}`;
    if (!shared.has(key)) {
      const source = script.sourceFor(pegs);
      const characters = Math.max(LEAST_CHARACTERS, source.length);
      const hasRoom = characters <= charactersLeft;
      if (hasRoom) charactersLeft -= characters;
      shared.set(key, hasRoom ? fitScript(source, pegs) : TOO_MANY_KINDS);
    }
    programs.set(component, shared.get(key)!);
  }
  return programs;
}

/** About the most that a board's scripts can cost in one tick. A step takes no longer than a busy net. */
export function worstStepsPerTick(board: Board): number {
  const counts = new Map<Program, number>();
  for (const program of programsOf(board).values()) {
    if (typeof program !== 'string') counts.set(program, (counts.get(program) ?? 0) + 1);
  }
  return [...counts].reduce((steps, [{ script }, count]) => steps + count * worstSteps(script), 0);
}

const MOST_SIZES = 16;

/** The different peg counts that a board's components of one mod type have. */
export function sizesOfType(board: Board, typeId: string): PegCounts[] {
  const sizes = new Map<string, PegCounts>();
  for (let component = 0; component < board.save.components.count && sizes.size < MOST_SIZES; component++) {
    if (typeIdOf(board.save, component) !== typeId || !isModPart(partOf(board, component))) continue;
    const pegs = pegCountsOf(board, component);
    sizes.set(`${pegs.inputs} ${pegs.outputs}`, pegs);
  }
  return [...sizes.values()];
}
