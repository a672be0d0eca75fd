import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { randomBoard } from '@/circuit/sim/random-board.fixture';
import { Simulator } from '@/circuit/sim/simulator';
import { SAVE_LIMITS } from './limits';
import { asOlderFormat, offsetsIn } from './older-format.fixture';
import { readSave } from './read-save';
import { SaveError } from './save-error';
import { writeSave } from './write-save';

const builder = new BoardBuilder(4, 4);
const lever = builder.add('Switch', 0, 0, { on: true });
const inverter = builder.add('Inverter', 1, 0);
builder.wire(lever.output, inverter.input());
const bytes = builder.toBytes();
const at = offsetsIn(bytes);

function edited(edit) {
  const copy = Buffer.from(bytes);
  edit(copy);
  return copy;
}

describe('writing back', () => {
  test('gives the same bytes, and formats 5 and 6 come out as format 7', () => {
    fc.assert(
      fc.property(randomBoard, fc.constantFrom(5, 6, 7), (file, format) => {
        const save = readSave(format === 7 ? file : asOlderFormat(file, format));
        expect(save.formatVersion).toBe(format);
        expect(Buffer.compare(writeSave(save), file)).toBe(0);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('keeps absent and empty custom data apart', () => {
    for (const length of [-1, 0]) {
      const file = edited((copy) => copy.writeInt32LE(length, at.wires - 4));
      expect(readSave(file).components.dataLength[inverter.component]).toBe(length);
      expect(Buffer.compare(writeSave(readSave(file)), file)).toBe(0);
    }
  });

  test("keeps a world's bitmap", () => {
    const states = { kind: 'world', bitmap: Uint8Array.of(5, 0, 128) };
    expect(readSave(writeSave({ ...builder.toSave(), states })).states).toEqual(states);
  });
});

describe('refusals name the cause', () => {
  test.each([
    ['', 'is empty'],
    ['PK\x03\x04rest', 'zip archive'],
    ['\x89PNG\r\n', 'PNG image'],
    ['\0\x01\0\0\0\xff\xff\xff\xff\x01', '.tungboard'],
    ['Title: my board', 'not a Logic World save'],
  ])('a file that starts with %j', (start, cause) => {
    expect(() => readSave(Buffer.from(start, 'latin1'))).toThrow(cause);
  });

  test('a file cut at any byte', () => {
    for (let length = 1; length < bytes.length; length++)
      expect(() => readSave(bytes.subarray(0, length))).toThrow('cut short');
  });

  test('a file past the size limit', () => {
    expect(() => readSave(new Uint8Array(SAVE_LIMITS.bytes + 1))).toThrow('the limit is 256 MB');
  });

  test('more components than the limit', () => {
    const file = Buffer.alloc(51 * SAVE_LIMITS.components);
    file.set(edited((copy) => copy.writeInt32LE(SAVE_LIMITS.components + 1, 34)));
    file.set(bytes.subarray(-16), file.length - 16);
    expect(() => readSave(file)).toThrow('2,000,001 components, and the limit is 2,000,000');
  });

  const [, switchAt, inverterAt] = at.components;
  test.each([
    ['format version 8, which is newer', (file) => file.writeUInt8(8, 16)],
    ['format version 4, which is older', (file) => file.writeUInt8(4, 16)],
    ['neither a world nor a subassembly', (file) => file.writeUInt8(3, 33)],
    ['2,000,000,000 components, which the file cannot hold', (file) => file.writeInt32LE(2e9, 34)],
    ['-1 wires', (file) => file.writeInt32LE(-1, 38)],
    ['two components have address 2', (file) => file.writeUInt32LE(2, inverterAt)],
    ['is 77, which is not in the file', (file) => file.writeUInt32LE(77, switchAt + 4)],
    ['form a cycle', (file) => file.writeUInt32LE(2, switchAt + 4)],
    ['form a cycle', (file) => file.writeUInt32LE(3, at.components[0] + 4)],
    ['comes before its parent', (file) => file.writeUInt32LE(3, switchAt + 4)],
    ['type number 9', (file) => file.writeUInt16LE(9, switchAt + 8)],
    ['rotation of component 2 is not a finite', (file) => file.writeFloatLE(Number.NaN, switchAt + 22)],
    ['900 bytes of custom data', (file) => file.writeInt32LE(900, at.wires - 4)],
    ['peg of unknown kind 0', (file) => file.writeUInt8(0, at.wires)],
    ['component 50, which is not in the file', (file) => file.writeUInt32LE(50, at.wires + 1)],
    ['input peg 1 of component 3, which has no such peg', (file) => file.writeInt32LE(1, at.wires + 14)],
    ['joins two outputs', (file) => file.writeUInt8(2, at.wires + 9)],
    ['4 bytes are left over', (file) => file.writeInt32LE(1, at.wires + 26)],
  ])('%s', (cause, edit) => {
    expect(() => readSave(edited(edit))).toThrow(cause);
  });
});

test('a file with flipped bits is either refused, or is laid out, run and written back', () => {
  fc.assert(
    fc.property(randomBoard, fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 4 }), (original, bits) => {
      const file = original.slice();
      for (const bit of bits) file[(bit >> 3) % file.length] ^= 1 << (bit & 7);
      let board;
      try {
        board = loadBoard(file);
      } catch (error) {
        return void expect(error).toBeInstanceOf(SaveError);
      }
      expect(layOut(board).wireEnds.every(Number.isFinite)).toBe(true);
      new Simulator(board).run(5);
      if (board.save.formatVersion === 7) expect(Buffer.compare(writeSave(board.save), file)).toBe(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});
