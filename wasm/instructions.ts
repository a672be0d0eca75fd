// The instructions that our kernels use, written as nested expressions.
import { type Code, leb, wideLeb } from './encoding';

const simd = (opcode: number): Code => [0xfd, leb(opcode)];

const operator =
  (...opcode: Code[]) =>
  (...operands: Code[]): Code => [operands, opcode];
const access =
  (opcode: Code) =>
  (address: Code, offset: number, ...value: Code[]): Code => [address, value, opcode, 0, leb(offset)];

export const i32 = {
  type: 0x7f,
  of: (value: number): Code => [0x41, leb(value)],
  load: access(0x28),
  store: access(0x36),
  loadByte: access(0x2d),
  storeByte: access(0x3a),
  /** The first operand if the third is not 0, else the second. */
  select: operator(0x1b),
  isZero: operator(0x45),
  equal: operator(0x46),
  notEqual: operator(0x47),
  below: operator(0x49),
  add: operator(0x6a),
  subtract: operator(0x6b),
  multiply: operator(0x6c),
  /** Unsigned, as is `remainder`. */
  divide: operator(0x6e),
  remainder: operator(0x70),
  and: operator(0x71),
  or: operator(0x72),
  xor: operator(0x73),
  shiftLeft: operator(0x74),
  shiftRight: operator(0x76),
  lowestBit: operator(0x68),
  countBits: operator(0x69),
  /** One of a vector's four lanes. */
  lane: (vector: Code, lane: number) => operator(simd(0x1b), lane)(vector),
};

export const i64 = {
  type: 0x7e,
  /** Of a number that fits in 32 bits, whose sign fills the others. */
  of: (value: number): Code => [0x42, leb(value)],
  /** Of any 64 bits. */
  ofBits: (value: bigint): Code => [0x42, wideLeb(BigInt.asIntN(64, value))],
  load: access(0x29),
  /** Of 1, 2, 4 or 8 bytes, unsigned. */
  loadSized: (bytes: number, address: Code, offset: number) =>
    access({ 1: 0x31, 2: 0x33, 4: 0x35 }[bytes] ?? 0x29)(address, offset),
  storeSized: (bytes: number, address: Code, offset: number, value: Code) =>
    access({ 1: 0x3c, 2: 0x3d, 4: 0x3e }[bytes] ?? 0x37)(address, offset, value),
  select: operator(0x1b),
  isZero: operator(0x50),
  equal: operator(0x51),
  notEqual: operator(0x52),
  /** Unsigned, as are the other comparisons and divisions. */
  below: operator(0x54),
  above: operator(0x56),
  atMost: operator(0x58),
  atLeast: operator(0x5a),
  subtract: operator(0x7d),
  divide: operator(0x80),
  remainder: operator(0x82),
  and: operator(0x83),
  or: operator(0x84),
  loadByte: access(0x31),
  add: operator(0x7c),
  multiply: operator(0x7e),
  xor: operator(0x85),
  shiftLeft: operator(0x86),
  shiftRight: operator(0x88),
  ofI32: operator(0xad),
  toI32: operator(0xa7),
  storeAsFloat: (address: Code, offset: number, value: Code) => access(0x39)(address, offset, value, 0xb9),
};

/** A vector of 128 bits. Its arithmetic here is on sixteen lanes of one byte. */
export const v128 = {
  type: 0x7b,
  load: access(simd(0x00)),
  store: access(simd(0x0b)),
  /** Lane i takes lane `indexes[i]` of the first operand, or 0 if that index is above 15. */
  swizzle: operator(simd(0x0e)),
  /** One byte into all sixteen lanes. */
  loadSplat: access(simd(0x07)),
  splat: (byte: number): Code => [simd(0x0c), Array<number>(16).fill(byte)],
  equal: operator(simd(0x23)),
  /** Of signed bytes, as is `above`. */
  below: operator(simd(0x25)),
  above: operator(simd(0x27)),
  not: operator(simd(0x4d)),
  and: operator(simd(0x4e)),
  or: operator(simd(0x50)),
  xor: operator(simd(0x51)),
  /** Bits of the first operand where the third has a 1, else of the second. */
  select: operator(simd(0x52)),
  hasAny: operator(simd(0x53)),
  topBits: operator(simd(0x64)),
  add: operator(simd(0x6e)),
  subtract: operator(simd(0x71)),
};

/** The same vector, as eight integers. */
export const i16x8 = {
  /** One integer into all eight lanes. */
  loadSplat: access(simd(0x08)),
  notEqual: operator(simd(0x2e)),
  topBits: operator(simd(0x84)),
};

/** The same vector, as four integers. */
export const i32x4 = {
  /** Widens four unsigned integers of 16 bits. */
  loadHalves: access(simd(0x04)),
  loadSplat: access(simd(0x09)),
  add: operator(simd(0xae)),
};

/** The same vector, as four floats. */
export const f32x4 = {
  of: (a: number, b = a, c = a, d = a): Code => [simd(0x0c), ...new Uint8Array(Float32Array.of(a, b, c, d).buffer)],
  /** One float into all four lanes. */
  loadSplat: access(simd(0x09)),
  floor: operator(simd(0x68)),
  add: operator(simd(0xe4)),
  subtract: operator(simd(0xe5)),
  multiply: operator(simd(0xe6)),
  /** Lanes 0 to 3 are the first vector's, 4 to 7 the second's. */
  shuffle: (first: Code, second: Code, lanes: number[]) =>
    operator(
      simd(0x0d),
      lanes.map((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)),
    )(first, second),
};

export const when = (condition: Code, ...body: Code[]): Code => [condition, 0x04, 0x40, body, 0x0b];
export const either = (condition: Code, then: Code, otherwise: Code): Code => when(condition, then, 0x05, otherwise);
export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, 0x0b];
export const whileLoop = (condition: Code, ...body: Code[]): Code => when(condition, doWhile(body, condition));
export const eitherValue = ({ type }: { type: number }, condition: Code, then: Code, otherwise: Code): Code => [
  condition,
  [0x04, type, then, 0x05, otherwise, 0x0b],
];

/** A jump goes to the end of a `block` or `when`, or to the start of a `loop`. Label 0 is the innermost. */
export const jump = (label: number): Code => [0x0c, leb(label)];
export const jumpIf = (label: number, condition: Code): Code => [condition, 0x0d, leb(label)];
export const block = (...body: Code[]): Code => [0x02, 0x40, body, 0x0b];
export const loop = (...body: Code[]): Code => [0x03, 0x40, body, 0x0b];
export const RETURN = 0x0f;
