import { type Code, flatten, leb, sized, vector } from './encoding';
import { i32 } from './instructions';

/** A local variable. As an expression it is its value. */
export type Local = readonly Code[] & { set(value: Code): Code };

export type Declare = (type: { type: number }) => Local;

/** Gives the body of a function that returns nothing. It has one i32 parameter for each that it names after `local`. */
export type Procedure = (local: Declare, ...parameters: Local[]) => Code;

const localAt = (index: number): Local =>
  Object.assign([0x20, leb(index)], { set: (value: Code): Code => [value, 0x21, leb(index)] });

const parametersOf = (procedure: Procedure) =>
  Array.from({ length: procedure.length - 1 }, (_, index) => localAt(index));

function encodeBody(procedure: Procedure): Code {
  const parameters = parametersOf(procedure);
  const declarations: Code[] = [];
  const body = procedure(({ type }) => localAt(parameters.length + declarations.push([1, type]) - 1), ...parameters);
  return sized([vector(declarations), body, 0x0b]);
}

// An audio worklet has no TextEncoder, and the names are ASCII.
const name = (text: string): Code => vector([...text].map((character) => character.charCodeAt(0)));
const section = (id: number, items: Code[]): Code => [id, sized(vector(items))];

function compile(procedures: Record<string, Procedure>): WebAssembly.Module {
  const all = Object.values(procedures);
  const types = all.map((procedure) => [0x60, vector(parametersOf(procedure).map(() => i32.type)), 0]);
  const typeIndexes = all.map((_, index) => leb(index));
  const exports = Object.keys(procedures).map((exported, index) => [name(exported), 0x00, leb(index)]);
  const bytes = flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, types),
    section(2, [[name('env'), name('memory'), 0x02, 0x00, 1]]),
    section(3, typeIndexes),
    section(7, exports),
    section(10, all.map(encodeBody)),
  ]);
  return new WebAssembly.Module(Uint8Array.from(bytes));
}

/** Returns a function that gives these procedures, by name, working on a memory. They are compiled once, on first use. */
export function assemble<Kernel>(procedures: Record<keyof Kernel, Procedure>): (memory: WebAssembly.Memory) => Kernel {
  let compiled: WebAssembly.Module | undefined;
  return (memory) => {
    compiled ??= compile(procedures);
    return new WebAssembly.Instance(compiled, { env: { memory } }).exports as Kernel;
  };
}
