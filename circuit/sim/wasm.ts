/** Just enough of WebAssembly's binary format to write the gate kernel as nested expressions. */
export type Code = number | readonly Code[];

const flatten = (code: Code): number[] => (typeof code === 'number' ? [code] : code.flatMap(flatten));

/** LEB128, in the form that is valid both as signed and as unsigned. */
const leb = (value: number): Code => (value < 64 ? value : [(value & 127) | 128, leb(value >>> 7)]);
const vector = (items: readonly Code[]): Code => [leb(items.length), items];
const sized = (code: Code): Code => vector(flatten(code));
const name = (text: string): Code => vector([...new TextEncoder().encode(text)]);
const simd = (opcode: number): Code => [0xfd, leb(opcode)];

const operator =
  (opcode: Code) =>
  (...operands: Code[]): Code => [operands, opcode];
const access =
  (opcode: Code) =>
  (address: Code, offset: number, ...value: Code[]): Code => [address, value, opcode, 0, leb(offset)];

export const i32 = {
  type: 0x7f,
  of: (value: number): Code => [0x41, leb(value)],
  load: access(0x28),
  store: access(0x36),
  /** The first operand if the third is not 0, else the second. */
  select: operator(0x1b),
  equal: operator(0x46),
  notEqual: operator(0x47),
  below: operator(0x49),
  add: operator(0x6a),
  subtract: operator(0x6b),
  and: operator(0x71),
  shiftLeft: operator(0x74),
};

/** Sixteen lanes of one byte. */
export const v128 = {
  type: 0x7b,
  load: access(simd(0x00)),
  store: access(simd(0x0b)),
  /** Lane i takes lane `indexes[i]` of the first operand, or 0 if that index is above 15. */
  swizzle: operator(simd(0x0e)),
  equal: operator(simd(0x23)),
  and: operator(simd(0x4e)),
  xor: operator(simd(0x51)),
  topBits: operator(simd(0x64)),
  add: operator(simd(0x6e)),
  subtract: operator(simd(0x71)),
};

export const when = (condition: Code, ...body: Code[]): Code => [condition, 0x04, 0x40, body, 0x0b];
export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, 0x0b];
export const whileLoop = (condition: Code, ...body: Code[]): Code => when(condition, doWhile(body, condition));

/** A local variable. As an expression it is its value. */
export type Local = readonly Code[] & { set(value: Code): Code };

/** Gives the body of a function that takes and returns nothing, declaring its variables through `local`. */
export type Procedure = (local: (type: { type: number }) => Local) => Code;

function encodeBody(procedure: Procedure): Code {
  const declarations: Code[] = [];
  const body = procedure(({ type }) => {
    const index = leb(declarations.push([1, type]) - 1);
    return Object.assign([0x20, index], { set: (value: Code): Code => [value, 0x21, index] });
  });
  return sized([vector(declarations), body, 0x0b]);
}

/** A module that imports `env.memory` and exports each procedure by its name. */
export function assemble(procedures: Record<string, Procedure>): WebAssembly.Module {
  const entries = Object.entries(procedures);
  const section = (id: number, items: Code[]): Code => [id, sized(vector(items))];
  const bytes = flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [[0x60, 0, 0]]),
    section(2, [[name('env'), name('memory'), 0x02, 0x00, 1]]),
    section(
      3,
      entries.map(() => 0),
    ),
    section(
      7,
      entries.map(([exported], index) => [name(exported), 0x00, index]),
    ),
    section(
      10,
      entries.map(([, procedure]) => encodeBody(procedure)),
    ),
  ]);
  return new WebAssembly.Module(Uint8Array.from(bytes));
}
