import type { Board } from '@/circuit/parts/board';
import { isModPart } from '@/circuit/parts/part-table';
import { parseScript } from '@/circuit/script/parse-script';
import { orScriptError, ScriptError } from '@/circuit/script/script-error';
import type { PegCounts, Variable } from '@/circuit/script/tree';
import { modPart, type PartScript } from './mod-part';

/** Gives every component of a mod's type a behaviour. */
export interface Binding {
  typeId: string;
  source: string;
}

/** A binding replaces a built-in script. The game's own parts are never bound. */
export function bindScripts(board: Board, bindings: readonly Binding[]): Board {
  const sources = new Map(bindings.map(({ typeId, source }) => [typeId, source]));
  const parts = board.parts.map((part, type) => {
    const { id } = board.save.types[type]!;
    const source = sources.get(id);
    if (source === undefined || !isModPart(part)) return part;
    const script = { sourceFor: () => source, savedRegisters: part.script && inheritedRegisters(part.script, source) };
    return modPart(id, { inputs: part.inputs, outputs: part.outputs }, part.shape, script);
  });
  return { ...board, parts };
}

function registersOf(source: string, pegs: PegCounts): Variable[] {
  const script = orScriptError(() => parseScript(source, pegs));
  return script instanceof ScriptError ? [] : script.variables.filter(({ kind }) => kind === 'register');
}

/** A register that is declared just as in the built-in script still gets what the save holds for it. */
function inheritedRegisters(builtIn: PartScript, source: string): PartScript['savedRegisters'] {
  const namesBySize = new Map<string, string[]>();
  const sharedNames = (pegs: PegCounts) => {
    const own = registersOf(source, pegs);
    const isKept = ({ name, width, length }: Variable) =>
      own.some((other) => other.name === name && other.width === width && other.length === length);
    return registersOf(builtIn.sourceFor(pegs), pegs)
      .filter(isKept)
      .map(({ name }) => name);
  };
  return (data, pegs) => {
    const size = `${pegs.inputs} ${pegs.outputs}`;
    const names = namesBySize.get(size) ?? sharedNames(pegs);
    namesBySize.set(size, names);
    const saved = names.length > 0 ? builtIn.savedRegisters?.(data, pegs) : undefined;
    return Object.fromEntries(Object.entries(saved ?? {}).filter(([name]) => names.includes(name)));
  };
}
