import { describe, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { writeSave } from '@/circuit/save/write-save';
import { loadBoard, settingsOf } from './board';
import { partName, pegCaptions } from './captions';
import { decodeSettings, encodeSettings } from './custom-data';
import { describeBoard } from './describe-board';
import { displayPalette } from './display-palette';
import { layOut } from './layout';
import { PARTS } from './part-table';

function boardWith(name, options) {
  const builder = new BoardBuilder(4, 4);
  builder.add(name, 1, 2, options);
  return loadBoard(builder.toBytes());
}

describe('custom data', () => {
  test('is packed in the order of the game', () => {
    const settings = { text: 'é', sizeX: 8, textColor: 0x123456, maxFontSize: 0.5, alignX: 2, alignZ: 0 };
    const bytes = encodeSettings(PARTS.PanelLabel, settings);
    const fields = ['02000000', '123456', '0000003f', '00', '02000000c3a9', '08000000', '01000000', '00000000'];
    expect(Buffer.from(bytes).toString('hex')).toBe(fields.join(''));
    expect(decodeSettings(PARTS.PanelLabel, bytes)).toMatchObject(settings);
  });

  test('falls back to defaults where it is absent or short', () => {
    expect(decodeSettings(PARTS.Mount, new Uint8Array()).height).toBe(6);
    expect(decodeSettings(PARTS.PanelButton, Uint8Array.of(1, 2, 3, 1, 9))).toMatchObject({
      color: 0x010203,
      on: true,
      sizeX: 1,
    });
  });

  test.each([
    ['CircuitBoard', { sizeX: 2e9, sizeZ: 3 }, { sizeX: 1, sizeZ: 3 }],
    ['PanelDisplay', { sizeX: 0, sizeZ: -1 }, { sizeX: 1, sizeZ: 1 }],
    ['Mount', { height: 1e9 }, { height: 6 }],
    ['Label', { maxFontSize: Number.NaN, text: 'kept' }, { maxFontSize: 0.8, text: 'kept' }],
    ['Label', { text: 'x'.repeat(100_001), sizeX: 2 }, { text: 'x'.repeat(100_000), sizeX: 2 }],
  ])('that cannot be drawn does not keep a %s from opening', (name, options, shown) => {
    expect(settingsOf(boardWith(name, options), 1)).toMatchObject(shown);
  });

  test.each([
    ['Delayer', { delayTicks: -3 }, 'a negative delay'],
    ['Relay', { inputs: 2 }, '2 input and 0 output pegs'],
    ['PanelDisplay', { inputs: 30 }, '30 input and 0 output pegs'],
  ])('an impossible %s is refused', (name, options, cause) => {
    expect(() => boardWith(name, options)).toThrow(cause);
  });
});

describe('shapes', () => {
  test('each of the 31 parts has a peg of its own for every peg that it may have', () => {
    expect(Object.keys(PARTS)).toHaveLength(31);
    for (const part of Object.values(PARTS)) {
      for (let inputs = part.inputs; inputs <= Math.min(part.maxInputs ?? part.inputs, 70); inputs++) {
        const { pegs } = part.shape(decodeSettings(part, new Uint8Array()), inputs, part.outputs);
        expect(new Set(pegs.map(({ base }) => base.join())).size).toBe(inputs + part.outputs);
      }
    }
  });

  test.each([0, 9])('a 1×1 display with %i pegs loads', (inputs) => {
    expect(layOut(boardWith('PanelDisplay', { inputs })).models[1].pegs).toHaveLength(inputs);
  });

  test('a mod part gets a labelled placeholder with its pegs', () => {
    const { pegs, blocks, settings } = layOut(boardWith('SomeMod.WideRam', { inputs: 19, outputs: 8 })).models[1];
    expect([pegs.length, blocks[0].role, settings.text]).toEqual([27, 'label', 'Wide Ram']);
  });

  test("parts and wires follow their parent's place and turn", () => {
    const builder = new BoardBuilder(4, 4);
    builder.wire(builder.add('Inverter', 1, 2, { facing: 'east' }).output, builder.peg(3, 2));
    const save = builder.toSave();
    save.components.positionMm.set([3000, 0, 0]);
    save.components.rotation.set([0, Math.SQRT1_2, 0, Math.SQRT1_2]);
    const { position, wireEnds } = layOut(loadBoard(writeSave(save)));
    const near = (values) => values.map((value) => expect.closeTo(value, 4));
    expect([...position.subarray(3, 6)]).toEqual(near([12.5, 0.5, -1.5]));
    expect([...wireEnds]).toEqual(near([12.5, 1, -2.2, 12.5, 1.3, -3.5]));
  });
});

test('a configuration beyond the stock palettes falls back to the first', () => {
  expect(displayPalette(1, 1)).toEqual([0x202020, 0xba0000]);
  expect(displayPalette(1, 9)).toEqual(displayPalette(1, 0));
});

test('mod types that are listed but not placed are not reported', () => {
  const save = new BoardBuilder(1, 1).toSave();
  save.types.push({ number: 40, id: 'SomeMod.Unused' });
  expect(describeBoard(loadBoard(writeSave(save)))).toMatchObject({
    types: { 'MHG.CircuitBoard': 1 },
    unknownTypes: [],
  });
});

test.each([
  ['AndGate', { inputs: 3 }, 'AND Gate: input 1, input 2, input 3, output'],
  ['Buffer', {}, 'Fast Buffer: input, output'],
  ['Relay', {}, 'Relay: control, switched 1, switched 2'],
  ['DLatch', {}, 'D Latch: data, enable, output'],
  ['PanelDisplay', { inputs: 2 }, 'Panel Display: bit 0, bit 1'],
  ['SomeMod.Ram', { inputs: 1, outputs: 2 }, 'SomeMod.Ram: input, output 1, output 2'],
])('%s has a name and a caption for each peg', (name, options, text) => {
  const board = boardWith(name, options);
  const captions = pegCaptions(board, 1).map(({ role, number = '' }) => `${role} ${number}`.trim());
  expect(`${partName(board, 1)}: ${captions.join(', ')}`).toBe(text);
});

describe('nets', () => {
  test("a wire from an output shows the output's state, and keeps the clusters that it feeds apart", () => {
    const builder = new BoardBuilder(4, 4);
    const { output } = builder.add('Switch', 0, 0);
    const pegs = [builder.peg(1, 0), builder.peg(2, 0)];
    builder.wire(pegs[0], output, pegs[1]);
    const { save, pegNet, wireNet } = loadBoard(builder.toBytes());
    expect([...save.wires.stateId]).toEqual([save.pegStateId[output], save.pegStateId[output]]);
    expect([...wireNet]).toEqual([pegNet[output], pegNet[output]]);
    expect(new Set(pegNet).size).toBe(3);
  });

  test('50,000 sockets are paired by their state ids', () => {
    const builder = new BoardBuilder(250, 200);
    for (let socket = 0; socket < 50_000; socket++) builder.add('Socket', socket % 250, Math.floor(socket / 250));
    const save = builder.toSave();
    const pegStateId = save.pegStateId.map((_, peg) => 65_536 * (peg % 25_000));
    const { clusterCount, pegNet } = loadBoard(writeSave({ ...save, pegStateId }));
    expect(clusterCount).toBe(25_000);
    expect(pegNet.every((net, peg) => net === pegNet[peg % 25_000])).toBe(true);
  });
});
