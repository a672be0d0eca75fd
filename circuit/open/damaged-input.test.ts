import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut } from '@/circuit/parts/layout';
import { offsetsIn } from '@/circuit/save/older-format.fixture';
import { SaveError } from '@/circuit/save/save-error';
import { writeSave } from '@/circuit/save/write-save';
import { randomBoard } from '@/circuit/sim/random-board.fixture';
import { Simulator } from '@/circuit/sim/simulator';
import { dropped, WORLD, WORLD_FOLDER, zipOf } from './board-folder.fixture';
import { openBoard } from './open-board';
import { packBoard } from './pack-board';

const open = (bytes) => openBoard(dropped({ file: bytes }));
const SAVE_ALONE = { 'data.logicworld': WORLD };
/** Offsets in an entry of a zip's index. */
const FIELD = { flags: 8, method: 10, crc: 16, packedSize: 20, size: 24, offset: 42 };

function withEntry(files, edit, level = 6) {
  const zip = zipOf(files, level);
  edit(zip.subarray(zip.lastIndexOf('PK\x01\x02')));
  return zip;
}

describe('a zip is refused', () => {
  test.each([
    ['is encrypted', (entry) => entry.writeUInt16LE(1, FIELD.flags)],
    ['compression method 14', (entry) => entry.writeUInt16LE(14, FIELD.method)],
    ['does not match its checksum', (entry) => entry.writeUInt32LE(1, FIELD.crc)],
    ['does not have the size', (entry) => entry.writeUInt32LE(WORLD.length + 1, FIELD.size)],
    ['does not have the size', (entry) => entry.writeUInt32LE(200e6, FIELD.size)],
    ['the limit is 256 MB', (entry) => entry.writeUInt32LE(300e6, FIELD.size)],
    ['the limit is 1,024 MB', (entry) => entry.writeUInt32LE(4e9, FIELD.size)],
    ['cannot be unpacked', (entry) => entry.writeUInt32LE(20, FIELD.packedSize)],
    ['points past the end', (entry) => entry.writeUInt32LE(1e6, FIELD.packedSize)],
    ['index does not match', (entry) => entry.writeUInt32LE(1, FIELD.offset)],
    ['30,000 entries, and the limit is 20,000', (entry) => entry.writeUInt16LE(30_000, entry.length - 12)],
  ])('that says it %s', (cause, edit) => expect(open(withEntry(SAVE_ALONE, edit))).rejects.toThrow(cause));

  test('that unpacks to far more than it says', async () => {
    const zip = withEntry({ 'data.logicworld': Buffer.alloc(20e6) }, (entry) => entry.writeUInt32LE(99, FIELD.size), 1);
    await expect(open(zip)).rejects.toThrow('does not have the size');
  });

  test('whose entries share their bytes', async () => {
    const files = { 'data.logicworld': Buffer.alloc(5000), 'meta.succ': '' };
    const share = (entry) => entry.fill(0, FIELD.offset, FIELD.offset + 4).writeUInt32LE(5000, FIELD.packedSize);
    await expect(open(withEntry(files, share, 0))).rejects.toThrow('its entries overlap');
  });

  test('that is the last piece of a split one', async () => {
    const zip = withEntry(SAVE_ALONE, (entry) => entry.writeUInt16LE(2, entry.length - 18));
    await expect(open(zip.subarray(50))).rejects.toThrow('split archive');
  });

  test('that is cut at any byte', async () => {
    const zip = zipOf(SAVE_ALONE);
    for (let length = 2; length < zip.length; length++) {
      await expect(open(zip.subarray(0, length))).rejects.toThrow('The zip is cut short');
    }
  });

  test('that is past the size limit, without being read', async () => {
    const read = () => Promise.reject(new Error('It was read'));
    await expect(openBoard([{ path: 'a.zip', size: 2 ** 31, read }])).rejects.toThrow('the limit is 256 MB');
  });
});

test('a zip with 64-bit fields and a comment opens', async () => {
  const zip = zipOf(SAVE_ALONE);
  const indexAt = zip.indexOf('PK\x01\x02');
  const wide = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
  const text = (value) => Buffer.from(value, 'latin1');
  const entry = Buffer.concat([zip.subarray(indexAt, -22), text('\x01\0\x10\0'), wide(WORLD.length, 0)]);
  entry
    .fill(0xff, FIELD.size, FIELD.size + 4)
    .fill(0xff, FIELD.offset, FIELD.offset + 4)
    .writeUInt16LE(20, 30);
  const end64 = [text('PK\x06\x06'), wide(44), Buffer.alloc(12), wide(1, 1, entry.length, indexAt)];
  const locator = [text('PK\x06\x07\0\0\0\0'), wide(indexAt + entry.length), text('\x01\0\0\0')];
  const end = text(`PK\x05\x06${'\xff'.repeat(16)}\x02\0hi`);
  const opened = await open(Buffer.concat([zip.subarray(0, indexAt), entry, ...end64, ...locator, end]));
  expect(Buffer.compare(opened.saveBytes, WORLD)).toBe(0);
});

test('a side file that fails its checksum costs only a warning', async () => {
  const zip = withEntry({ ...SAVE_ALONE, 'meta.succ': 'Title: x' }, (entry) => entry.writeUInt32LE(1, FIELD.crc));
  expect((await open(zip)).warnings).toEqual([expect.stringMatching(/^meta\.succ was ignored: .*checksum/)]);
});

describe('seeded damage', () => {
  const place = fc.noBias(fc.nat());
  const awkwardNumber = fc.constantFrom(-(2 ** 31), -2, -1, 0, 1, 2, 3, 0xffff, 2 ** 31 - 1);
  const damage = fc.oneof(
    place.map((at) => (file) => file.subarray(0, at % file.length)),
    fc.tuple(place, fc.nat(60)).map(([at, length]) => (file) => {
      return Buffer.concat([file.subarray(0, at % file.length), file.subarray((at % file.length) + length)]);
    }),
    fc.array(place, { minLength: 1, maxLength: 4 }).map((bits) => (file) => {
      for (const bit of bits) file[(bit >> 3) % file.length] ^= 1 << (bit & 7);
      return file;
    }),
    fc.tuple(place, awkwardNumber).map(([at, value]) => (file) => {
      file.writeInt32LE(value, at % (file.length - 4));
      return file;
    }),
  );

  /** Undefined if the file was refused with a sentence. */
  async function openSoundly(file) {
    const opened = await open(file).catch((error) => {
      expect(error).toBeInstanceOf(SaveError);
      expect(error.message).toMatch(/^[^\p{Cc}]{15,400}\.$/u);
    });
    if (!opened) return undefined;
    expect(layOut(opened.board).wireEnds.every(Number.isFinite)).toBe(true);
    new Simulator(opened.board).run(3);
    expect((await open(packBoard(opened).bytes)).world).toEqual(opened.world);
    return opened;
  }

  test('to a save is refused, or gives a board that runs and is written back', async () => {
    await fc.assert(
      fc.asyncProperty(randomBoard, damage, async (original, apply) => {
        const file = apply(Buffer.from(original));
        const save = (await openSoundly(file))?.board.save;
        if (save?.formatVersion === 7) expect(Buffer.compare(writeSave(save), file)).toBe(0);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('to a zip is refused, or gives the very same save', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(zipOf(WORLD_FOLDER), zipOf(WORLD_FOLDER, 0)), damage, async (zip, apply) => {
        const opened = await openSoundly(apply(Buffer.from(zip)));
        if (opened) expect(Buffer.compare(opened.saveBytes, WORLD)).toBe(0);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('that makes a save contradict itself is always refused', async () => {
    const contradictions = [
      [/components, which the file cannot hold/, (file) => file.writeInt32LE(file.length, 34)],
      [/wires, which the file cannot hold/, (file) => file.writeInt32LE(file.length, 38)],
      [/form a cycle/, (file, at, pick) => file.writeUInt32LE(1 + pick(at.components.length), at.components[0] + 4)],
      [/is not in the file/, (file, at, pick) => file.writeInt32LE(1e6, at.components[pick(at.components.length)] + 4)],
      [
        /is not in the file/,
        (file, at, pick) => file.writeInt32LE(1e6, at.wires + 26 * pick(file.readInt32LE(38)) + 1),
      ],
      [/has no such peg/, (file, at, pick) => file.writeInt32LE(1e6, at.wires + 26 * pick(file.readInt32LE(38)) + 14)],
    ];
    const wired = randomBoard.filter((bytes) => Buffer.from(bytes).readInt32LE(38) > 0);
    await fc.assert(
      fc.asyncProperty(wired, fc.constantFrom(...contradictions), place, fc.boolean(), async (bytes, kind, at, zip) => {
        const [cause, edit] = kind;
        const file = Buffer.from(bytes);
        edit(file, offsetsIn(bytes), (count) => at % count);
        await expect(open(zip ? zipOf({ 'data.partialworld': file }) : file)).rejects.toThrow(cause);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
