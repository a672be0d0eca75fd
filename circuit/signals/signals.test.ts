import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { importNetlist } from '@/circuit/netlist/import-netlist';
import { loadBoard } from '@/circuit/parts/board';
import { signalsOf } from './board-signals';
import { signalLookup } from './find-signal';
import { bitOfNet } from './nets.fixture';
import { findPeg, formatPeg, parsePeg } from './peg-address';

function switches(...labels) {
  const builder = new BoardBuilder(9, 9 * labels.length);
  for (const [row, label] of labels.entries()) {
    builder.add('Switch', 3, 9 * row);
    if (label) builder.label(label, 2, 9 * row);
  }
  return loadBoard(builder.toBytes());
}

const buses = (...labels) =>
  signalsOf(switches(...labels)).flatMap(({ name, members }) => (members ? [[name, ...members]] : []));

test('the save of an imported netlist has exactly its names, in order', () => {
  const names = fc.uniqueArray(fc.stringMatching(/^([a-cA-C0-9_]{1,3}|n[a-z]{50})$/), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(names, fc.nat(29), (inputs, skipped) => {
      const outputs = [...inputs.slice(skipped), 'last'];
      const text = [
        ...inputs.map((name) => `INPUT(${name})`),
        ...outputs.map((name) => `OUTPUT(${name})`),
        `last = AND(${inputs})`,
      ];
      const { saveBytes, ports } = importNetlist(new TextEncoder().encode(text.join('\n')));
      const single = signalsOf(loadBoard(saveBytes)).filter(({ members }) => !members);
      expect(single.map(({ name, bits }) => [name, bits[0].component])).toEqual([...ports.inputs, ...ports.outputs]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('numbered names form a bus, low bit first, if none is missing', () => {
  expect(buses('A1', 'A0', 'B[1]', 'B[2]', 'c_4', 'c_1', 'c_2').sort()).toEqual([
    ['A', 'A0', 'A1'],
    ['B', 'B[1]', 'B[2]'],
    ['c', 'c_1', 'c_2', 'c_4'],
  ]);
  expect(buses('A0', 'A2', '0', '1', 'G22', 'G23', 'D', 'D0', 'D1', '', '')).toEqual([]);
});

test('a signal is found by name in any case, by bit, and by address if its label is missing or shared', () => {
  const board = switches('Carry in', 'x', 'x', '', 'A0', 'A1', 'b', 'B');
  const find = (text) =>
    signalLookup(
      signalsOf(board),
      board,
    )(text)
      .map(({ name }) => name)
      .sort();
  expect(['carryin', 'x', '@8', 'a[1]', 'b', 'nothing', '@2'].map(find)).toEqual([
    ['Carry in'],
    ['@4', '@6'],
    ['@8'],
    ['A[1]'],
    ['b'],
    [],
    ['Carry in'],
  ]);
});

test("a net's address leads back to it", () => {
  const board = loadBoard(
    importNetlist(new TextEncoder().encode('INPUT(a)\nINPUT(b)\nOUTPUT(q)\nq=NAND(a,b)')).saveBytes,
  );
  for (let net = 0; net < board.netCount; net++)
    expect(findPeg(board, parsePeg(formatPeg(bitOfNet(board, net).peg))).net).toBe(net);
});
