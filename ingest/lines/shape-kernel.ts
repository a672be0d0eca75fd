// Matches whole lines against known shapes, sixteen bytes at a time. It knows nothing of Traefik: line-shapes.ts does.
//
// A shape is a chain of steps, and shapes that begin alike share their first steps. A step is a literal and then a value,
// which is a run of bytes between `low` and `high` other than quote and backslash. If it fails, its `alternative` is
// tried at the same place; without one the line is left to the caller. A step without `next` ends the line.
//
// Each line gives a record of 8-byte slots: a number as a float, a text as a 32-bit id. The empty text is 0. Other texts
// are looked up in a cache by their hash; one that is not there is appended to `textBytes` and takes the next id. So equal ids
// mean equal texts, and equal texts nearly always have equal ids.
import { assemble, type Declare, type Local } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, either, i32, i64, v128, when, whileLoop } from '@/wasm/instructions';

/** The 32-bit fields of a step. `literal`, `next` and `alternative` are addresses; `slot` is 0 if the value is not kept. */
export const STEP = {
  literal: 0,
  literalBytes: 4,
  low: 8,
  high: 12,
  fewest: 16,
  most: 20,
  flags: 24,
  slot: 28,
  next: 32,
  alternative: 36,
  /** The cache entry of its text in the line before, which is tried first. */
  latest: 40,
} as const;
export const STEP_BYTES = 44;
export const FLAGS = { isNumber: 1, noLeadingZero: 2, jsonEscapes: 4 } as const;

/** The first slot holds where the next line begins, and the CRC-32 of this one without its line break. */
export const RECORD_BYTES = 160;
export const MOST_RECORDS = 256;
export const INPUT_BYTES = 1 << 18;
/** Room after the input for one line that has been taken out of its wrapper. */
export const ALONE_BYTES = 1 << 15;
export const MOST_TEXTS = 1 << 17;
const CACHE_BITS = 15;
/** Hash, id, address and length. */
const CACHE_ENTRY_BYTES = 16;

const SIZES = {
  /** Nothing lies at address 0, which stands for no step. */
  none: 64,
  firstStep: 4,
  /** Where the records that were written end. */
  records: 4,
  /** The latest id. */
  texts: 4,
  padding: 52,
  crcTables: 16 * 256 * 4,
  /** For each byte, 1 if it may follow a backslash and 2 if it is a hexadecimal digit. */
  byteKinds: 256,
  record: MOST_RECORDS * RECORD_BYTES,
  steps: 1 << 19,
  cache: CACHE_ENTRY_BYTES << CACHE_BITS,
  /** Where each text ends, by id. */
  textEnds: MOST_TEXTS * 4,
  textBytes: 1 << 22,
  input: INPUT_BYTES + ALONE_BYTES + 64,
  end: 0,
};
/** The address of each part of the memory. */
export const AT = Object.fromEntries(
  Object.keys(SIZES).map((name, index) => [
    name,
    Object.values(SIZES).reduce((sum, size, at) => (at < index ? sum + size : sum), 0),
  ]),
) as typeof SIZES;

const { of: int, add, subtract, and, below, equal, select } = i32;
const plus = (value: Code, amount: number) => add(value, int(amount));
const advance = (amount: number, ...locals: Local[]) => locals.map((local) => local.set(plus(local, amount)));
const loadAt = (address: number) => i32.load(int(0), address);

/** Sets `isSame` to whether `length` bytes at two addresses are equal. */
function compare(local: Declare, isSame: Local, one: Code, other: Code, length: Code): Code {
  const [ours, theirs, left, equalBytes] = [local(i32), local(i32), local(i32), local(i32)];
  const equalLanes = v128.topBits(v128.equal(v128.load(ours, 0), v128.load(theirs, 0)));
  const countEqual = equalBytes.set(i32.lowestBit(i32.xor(equalLanes, int(-1))));
  return [
    [ours.set(one), theirs.set(other), left.set(length), countEqual],
    whileLoop(
      and(below(int(16), left), equal(equalBytes, int(16))),
      advance(16, ours, theirs),
      advance(-16, left),
      countEqual,
    ),
    isSame.set(i32.isZero(below(equalBytes, left))),
  ];
}

/** Moves `end` past the bytes that a step's value may hold. The line break stops it at the latest. */
function passValue(local: Declare, step: Local, end: Local): Code {
  const [low, high, bytes] = [local(v128), local(v128), local(v128)];
  const [passed, escapeBytes] = [local(i32), local(i32)];
  const stops = v128.or(
    v128.or(v128.below(bytes, low), v128.above(bytes, high)),
    v128.or(v128.equal(bytes, v128.splat(0x22)), v128.equal(bytes, v128.splat(0x5c))),
  );
  const kindAt = (offset: number) => i32.loadByte(i32.loadByte(end, offset), AT.byteKinds);
  const hexDigits = [2, 3, 4, 5].map(kindAt).reduce((all, kind) => and(all, kind), int(2));
  const isUnicode = select(equal(i32.loadByte(end, 1), int(0x75)), int(0), hexDigits);
  const passPlainBytes = doWhile(
    [
      bytes.set(v128.load(end, 0)),
      passed.set(i32.lowestBit(i32.or(v128.topBits(stops), int(1 << 16)))),
      end.set(add(end, passed)),
    ],
    equal(passed, int(16)),
  );
  const passEscape = when(
    and(i32.load(step, STEP.flags), int(FLAGS.jsonEscapes)),
    escapeBytes.set(select(int(6), i32.shiftLeft(and(kindAt(1), int(1)), int(1)), isUnicode)),
    end.set(add(end, escapeBytes)),
  );
  return [
    [low.set(v128.loadSplat(step, STEP.low)), high.set(v128.loadSplat(step, STEP.high))],
    doWhile(
      [passPlainBytes, escapeBytes.set(int(0)), when(equal(i32.loadByte(end, 0), int(0x5c)), passEscape)],
      escapeBytes,
    ),
  ];
}

function keepNumber(local: Declare, slot: Code, start: Local, end: Local): Code {
  const [at, number] = [local(i32), local(i64)];
  const addDigit = number.set(i64.add(i64.multiply(number, i64.of(10)), i64.add(i64.loadByte(at, 0), i64.of(-48))));
  return [
    at.set(start),
    number.set(i64.of(0)),
    doWhile([addDigit, advance(1, at)], below(at, end)),
    i64.storeAsFloat(slot, 0, number),
  ];
}

function keepText(local: Declare, step: Local, slot: Code, start: Local, end: Local): Code {
  const [at, length, hash, entry] = [local(i32), local(i32), local(i32), local(i32)];
  const [isKnown, id, copy] = [local(i32), local(i32), local(i32)];
  const mixed = local(i64);
  const mix = (word: Code) => [
    mixed.set(i64.xor(mixed, word)),
    mixed.set(i64.multiply(i64.xor(mixed, i64.shiftRight(mixed, i64.of(32))), i64.of(-0x61c88647))),
  ];
  // Shifting left drops the bytes past the text's end.
  const lastWord = i64.shiftLeft(i64.load(at, 0), i64.ofI32(i32.shiftLeft(subtract(at, end), int(3))));
  const append = [
    [id.set(plus(loadAt(AT.texts), 1)), i32.store(int(0), AT.texts, id)],
    copy.set(i32.load(i32.shiftLeft(id, int(2)), AT.textEnds - 4)),
    i32.store(i32.shiftLeft(id, int(2)), AT.textEnds, add(copy, length)),
    [hash, id, copy, length].map((value, index) => i32.store(entry, AT.cache + 4 * index, value)),
    at.set(start),
    doWhile([v128.store(copy, 0, v128.load(at, 0)), advance(16, at, copy)], below(at, end)),
  ];
  const check = [
    isKnown.set(equal(i32.load(entry, AT.cache + 12), length)),
    when(isKnown, compare(local, isKnown, start, i32.load(entry, AT.cache + 8), length)),
  ];
  const lookUp = [
    [at.set(start), mixed.set(i64.ofI32(length))],
    whileLoop(below(plus(at, 8), end), mix(i64.load(at, 0)), advance(8, at)),
    mix(lastWord),
    hash.set(i32.multiply(i64.toI32(i64.xor(mixed, i64.shiftRight(mixed, i64.of(32)))), int(-0x7a143595))),
    entry.set(i32.multiply(i32.shiftRight(hash, int(32 - CACHE_BITS)), int(CACHE_ENTRY_BYTES))),
    i32.store(step, STEP.latest, entry),
    when(equal(i32.load(entry, AT.cache), hash), check),
    when(i32.isZero(isKnown), append),
  ];
  return [
    [length.set(subtract(end, start)), entry.set(i32.load(step, STEP.latest)), check],
    when(i32.isZero(isKnown), lookUp),
    i32.store(slot, 0, i32.load(entry, AT.cache + 4)),
  ];
}

/** Stores the CRC-32 of the bytes from `start` to `end`, by sixteen tables at a time. */
function keepChecksum(local: Declare, record: Local, start: Local, end: Local): Code {
  const [at, crc] = [local(i32), local(i32)];
  const lookUp = (table: number, byte: Code) => i32.load(i32.shiftLeft(byte, int(2)), AT.crcTables + 1024 * table);
  const byteAt = (index: number) =>
    index < 4
      ? and(i32.xor(i32.shiftRight(crc, int(8 * index)), i32.loadByte(at, index)), int(255))
      : i32.loadByte(at, index);
  // From the last byte to the first, since only the first four must wait for the round before.
  const round = (bytes: number) =>
    Array.from({ length: bytes }, (_, table) => lookUp(table, byteAt(bytes - 1 - table))).reduce(
      (sum, term) => i32.xor(sum, term),
      bytes < 4 ? i32.shiftRight(crc, int(8 * bytes)) : int(0),
    );
  return [
    [at.set(start), crc.set(int(-1))],
    [16, 4, 1].map((bytes) => whileLoop(below(plus(at, bytes - 1), end), crc.set(round(bytes)), advance(bytes, at))),
    i32.store(record, 4, i32.xor(crc, int(-1))),
  ];
}

/** Tries the step at `at`. Leaves in `step` the one to try next, and in `isMatch` whether this one matched. */
function takeStep(local: Declare, step: Local, at: Local, record: Local, isMatch: Local): Code {
  const [start, end] = [local(i32), local(i32)];
  const field = (name: keyof typeof STEP) => i32.load(step, STEP[name]);
  const has = (flag: keyof typeof FLAGS) => and(field('flags'), int(FLAGS[flag]));
  const length = subtract(end, start);
  const slot = add(record, field('slot'));
  return [
    compare(local, isMatch, at, field('literal'), field('literalBytes')),
    when(
      isMatch,
      [start.set(add(at, field('literalBytes'))), end.set(start), passValue(local, step, end)],
      // A value that is too long is cut, unless that could split an escape.
      when(
        below(field('most'), length),
        end.set(add(start, field('most'))),
        isMatch.set(i32.isZero(has('jsonEscapes'))),
      ),
      isMatch.set(and(isMatch, i32.isZero(below(length, field('fewest'))))),
      when(
        has('noLeadingZero'),
        isMatch.set(and(isMatch, i32.or(i32.notEqual(i32.loadByte(start, 0), int(48)), equal(length, int(1))))),
      ),
    ),
    either(
      isMatch,
      [
        when(
          select(field('slot'), int(0), length),
          either(has('isNumber'), keepNumber(local, slot, start, end), keepText(local, step, slot, start, end)),
        ),
        [at.set(end), step.set(field('next'))],
      ],
      step.set(field('alternative')),
    ),
  ];
}

export interface ShapeKernel {
  /** Writes records for the lines from `start` on, until `end`, a line of no known shape or the last record. */
  scan(start: number, end: number): void;
}

const instantiate = assemble<ShapeKernel>({
  scan(local, at, end) {
    const [record, step, isMatch, lineStart, lineEnd] = [local(i32), local(i32), local(i32), local(i32), local(i32)];
    const takeLine = [
      Array.from({ length: RECORD_BYTES / 16 }, (_, index) => v128.store(record, 16 * index, v128.splat(0))),
      [lineStart.set(at), step.set(loadAt(AT.firstStep))],
      doWhile(takeStep(local, step, at, record, isMatch), step),
      when(isMatch, lineEnd.set(subtract(plus(at, -1), equal(i32.loadByte(plus(at, -2), 0), int(13)))), [
        i32.store(record, 0, at),
        keepChecksum(local, record, lineStart, lineEnd),
        advance(RECORD_BYTES, record),
      ]),
    ];
    return [
      record.set(int(AT.record)),
      doWhile(takeLine, and(isMatch, and(below(at, end), below(record, int(AT.steps))))),
      i32.store(int(0), AT.records, record),
    ];
  },
});

/** A kernel with its tables filled in, and no shape. */
export function createKernel(): ShapeKernel & { memory: ArrayBuffer } {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(AT.end / 65_536) });
  const tables = new Int32Array(memory.buffer, AT.crcTables, 16 * 256);
  for (let index = 0; index < tables.length; index++) {
    let crc = index < 256 ? index : tables[index - 256]!;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    tables[index] = crc;
  }
  const kinds = new Uint8Array(memory.buffer, AT.byteKinds, 256);
  for (const byte of Buffer.from('"\\/bfnrt')) kinds[byte]! |= 1;
  for (const byte of Buffer.from('0123456789abcdefABCDEF')) kinds[byte]! |= 2;
  return { scan: instantiate(memory).scan, memory: memory.buffer };
}
