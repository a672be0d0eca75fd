import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { bindScripts } from '@/circuit/mods/bind-scripts';
import { loadBoard } from '@/circuit/parts/board';
import { printsOf } from './fingerprints';
import { readReplay, writeReplay } from './replay-text';

const inputs = Array.from({ length: 2000 }, (_, index) => ({
  tick: 7 * index,
  address: 2 ** 32 - 1,
  on: index % 3 > 0,
}));
const replay = {
  prints: { save: 1, scripts: 2 },
  moment: { seed: 2 ** 32 - 1, tick: 8e15, statePrint: 3, inputs },
  probes: [{ name: 'Übertrag "1"', radix: 'hex' as const, pegs: [{ address: 4, side: 'output' as const, index: 0 }] }],
  camera: [1.5, -2, 3, 0, 0, 0],
};
const textOf = (json) => `1.${deflateSync(json).toString('base64url')}.${crc32(json).toString(36)}`;

test('a replay comes back whole from a short text, also with the end of a sentence after it', () => {
  const text = writeReplay(replay);
  expect(text).toMatch(/^[\w.-]{1,600}$/);
  expect([readReplay(text), readReplay(`${text}).`)]).toEqual([replay, replay]);
});

test('the first format is read as it was written', () => {
  const json = '{"checks":[1,2,3],"seed":5,"tick":9,"waits":[2,3],"moves":[9,8],"probes":[["A","hex","@4o0"]]}';
  expect(readReplay(textOf(json))).toMatchObject({
    moment: {
      seed: 5,
      tick: 9,
      inputs: [
        { tick: 2, address: 4, on: true },
        { tick: 5, address: 4, on: false },
      ],
    },
  });
});

test('a text that was cut or changed is never read as another replay', () => {
  const text = writeReplay(replay);
  fc.assert(
    fc.property(fc.nat(text.length - 1), fc.constantFrom(...'aZ0-. %'), (at, character) => {
      expect(readReplay(text.slice(0, at))).toBe('damaged');
      expect(readReplay(text.slice(0, at) + character + text.slice(at + 1))).toBeOneOf(['damaged', replay]);
    }),
    { seed: 1 },
  );
});

test('what is too large, from a later release or out of range is refused', () => {
  expect(readReplay(`1.${'a'.repeat(1e6)}`)).toBe('tooLong');
  expect(readReplay(textOf(' '.repeat(40e6)))).toBe('tooLong');
  expect(readReplay('2.abc')).toBe('newer');
  expect(readReplay(textOf('null'))).toBe('damaged');
  expect(readReplay(writeReplay({ ...replay, moment: { ...replay.moment, tick: -1 } }))).toBe('damaged');
});

test("a board's prints tell a changed setting from a changed script", () => {
  const prints = (delayTicks, source) => {
    const builder = new BoardBuilder(4, 4);
    builder.add('Delayer', 0, 0, { delayTicks });
    builder.add('Some.Chip', 2, 2, { inputs: 1, outputs: 1 });
    return printsOf(bindScripts(loadBoard(builder.toBytes()), [{ typeId: 'Some.Chip', source }]));
  };
  const first = prints(3, 'input a');
  expect(prints(4, 'input a')).toEqual({
    scripts: first.scripts,
    save: expect.toSatisfy((print) => print !== first.save),
  });
  expect(prints(3, 'input b')).toEqual({
    save: first.save,
    scripts: expect.toSatisfy((print) => print !== first.scripts),
  });
});
