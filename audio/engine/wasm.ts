/** Just enough of WebAssembly's binary format to write the kernel as nested expressions. */
export type Code = number[];

export const I32 = 0x7f;
export const V128 = 0x7b;

function leb128(value: number): Code {
  // Written as signed; for the non-negative sizes and indexes that is also a valid unsigned form.
  const low = value & 0x7f;
  const rest = value >> 7;
  return rest === (low & 0x40 ? -1 : 0) ? [low] : [low | 0x80, ...leb128(rest)];
}

const list = (items: Code[]): Code => [...leb128(items.length), ...items.flat()];
const sized = (bytes: Code): Code => [...leb128(bytes.length), ...bytes];
const name = (text: string): Code => sized([...text].map((character) => character.charCodeAt(0)));
const section = (id: number, items: Code[]): Code => [id, ...sized(list(items))];

const operator =
  (...opcode: Code) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];
const simd = (opcode: number, ...immediates: Code) =>
  operator(0xfd, ...(opcode < 0x80 ? [opcode] : [(opcode & 0x7f) | 0x80, opcode >> 7]), ...immediates);
const UNALIGNED = [0, 0];

export const i32 = {
  constant: (value: number): Code => [0x41, ...leb128(value)],
  add: operator(0x6a),
  isBelow: operator(0x49),
  lane: (vector: Code, lane: number) => simd(0x1b, lane)(vector),
};

export const f32x4 = {
  constant: (a: number, b = a, c = a, d = a) => simd(0x0c, ...new Uint8Array(Float32Array.of(a, b, c, d).buffer))(),
  load: simd(0x00, ...UNALIGNED),
  store: simd(0x0b, ...UNALIGNED),
  loadSplat: simd(0x09, ...UNALIGNED),
  floor: simd(0x68),
  add: simd(0xe4),
  sub: simd(0xe5),
  mul: simd(0xe6),
  /** Lanes 0 to 3 are the first vector's, 4 to 7 the second's. */
  shuffle: (first: Code, second: Code, lanes: number[]) =>
    simd(0x0d, ...lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)))(first, second),
};

/** Collects one function's parameters, locals and statements. A parameter or local is the code that reads it. */
export class FunctionBuilder {
  readonly parameterTypes: number[] = [];
  private readonly localTypes: number[] = [];
  private readonly statements: Code = [];

  /** All parameters come before the first local. */
  parameter(type: number): Code {
    return [0x20, ...leb128(this.parameterTypes.push(type) - 1)];
  }

  local(type: number, value: Code): Code {
    const local = [0x20, ...leb128(this.parameterTypes.length + this.localTypes.push(type) - 1)];
    this.set(local, value);
    return local;
  }

  set(local: Code, value: Code): void {
    this.run([...value, 0x21, ...local.slice(1)]);
  }

  run(statement: Code): void {
    this.statements.push(...statement);
  }

  doWhile(body: () => void, condition: Code): void {
    this.run([0x03, 0x40]);
    body();
    this.run([...condition, 0x0d, 0, 0x0b]);
  }

  encode(): Code {
    return sized([...list(this.localTypes.map((type) => [1, type])), ...this.statements, 0x0b]);
  }
}

/** Compiles functions that return nothing and work on the memory imported as `host.memory`. */
export function compile(definitions: Record<string, (fn: FunctionBuilder) => void>): WebAssembly.Module {
  const functions = Object.values(definitions).map((define) => {
    const fn = new FunctionBuilder();
    define(fn);
    return fn;
  });
  const types = functions.map((fn) => [0x60, ...sized(fn.parameterTypes), 0]);
  const typeIndexes = functions.map((_, index) => [index]);
  const exported = Object.keys(definitions).map((each, index) => [...name(each), 0, index]);
  const bodies = functions.map((fn) => fn.encode());
  return new WebAssembly.Module(
    Uint8Array.from([
      ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(1, types),
      ...section(2, [[...name('host'), ...name('memory'), 0x02, 0, 1]]),
      ...section(3, typeIndexes),
      ...section(7, exported),
      ...section(10, bodies),
    ]),
  );
}
