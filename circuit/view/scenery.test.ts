import { expect, test } from 'vitest';
import { buildAdder } from '@/circuit/examples/adder';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { BoxMaker } from './box-maker';
import { BOX_FLOATS, BOXES_PER_CHUNK, halfEdges, unionOf } from './boxes';
import { gateField } from './gate-field.fixture';
import { buildScenery } from './scenery';

function stage(builder) {
  const board = loadBoard(builder.toBytes());
  const layout = layOut(board);
  const panel = findPanel(board, layout);
  return { layout, panel, ...buildScenery(board, layout, panel) };
}

test('a large board is cut into a few chunks of neighbours, and loses no box', () => {
  const builder = new BoardBuilder(1, 1);
  const side = 256;
  // An odd stride visits every tile, in no useful order.
  for (let part = 0; part < side ** 2; part++) {
    const tile = (part * 40_503) % side ** 2;
    builder.peg(tile % side, Math.floor(tile / side));
  }
  const { blocks } = stage(builder);
  expect(blocks.map(({ boxes }) => boxes.length / BOX_FLOATS)).toEqual([1, ...Array(4).fill(BOXES_PER_CHUNK)]);
  const { min, max } = blocks[1].bounds;
  expect((max[0] - min[0]) * (max[2] - min[2])).toBeLessThan(0.3 * side ** 2);
});

test("a wire's box runs from one peg to the other", () => {
  const builder = new BoardBuilder(9, 9);
  builder.wire(builder.via(7, 1).below, builder.peg(2, 5));
  const { wires, layout } = stage(builder);
  const along = halfEdges(wires[0].boxes, 0)[2];
  const ends = [-1, 1].flatMap((sign) => along.map((half, axis) => wires[0].boxes[axis] + sign * half));
  expect(ends).toEqual([...layout.wireEnds].map((value) => expect.closeTo(value, 4)));
});

test('a part is named by the nearest label, unless it is far or nearer to another', () => {
  const builder = new BoardBuilder(30, 9);
  builder.label('carry\nin', 0, 1, 10);
  builder.label('clock', 11, 0);
  for (const x of [9, 12, 13, 25]) builder.add('Switch', x, 0);
  expect(stage(builder).panel.controls.map(({ label }) => label)).toEqual(['carry in', 'clock', undefined, undefined]);
});

test('a large part is named from its middle, not from the corner where it is placed', () => {
  const { panel } = stage({ toBytes: buildAdder });
  expect(panel.displays.map(({ label }) => label)).toEqual(['16', '8', '4', '2', '1']);
});

test("a mod's part carries its name, upright, and lends it to no neighbour", () => {
  const builder = new BoardBuilder(9, 3);
  builder.add('SomeMod.HexDisplay', 2, 1, { inputs: 2, outputs: 1, facing: 'south' });
  builder.add('Switch', 3, 1);
  const { labels, panel, toViewer } = stage(builder);
  expect(labels.map(({ settings }) => settings.text)).toEqual(['Hex Display']);
  expect(labels[0].down[2] * toViewer[2]).toBeGreaterThan(0);
  expect(panel.controls[0].label).toBeUndefined();
});

test('a flat board is first seen from where its labels read upright', () => {
  const builder = new BoardBuilder(20, 5);
  builder.add('PanelLabel', 2, 2, { text: 'top', facing: 'east' });
  const [x, y] = stage(builder).toViewer;
  expect([x < -0.5, y > 0.5]).toEqual([true, true]);
});

test("a huge board's pegs wait in groups, which hold them all", () => {
  const board = loadBoard(gateField(90_000));
  const layout = layOut(board);
  const panel = findPanel(board, layout);
  const { blocks, laterPegs } = buildScenery(board, layout, panel);
  expect(blocks.filter(({ kind }) => kind === 'peg')).toEqual([]);
  const maker = new BoxMaker(board, layout, panel);
  let pegs = 0;
  for (const { components, bounds } of laterPegs) {
    const chunks = maker.pegs(components);
    expect(unionOf([bounds, ...chunks.map((chunk) => chunk.bounds)])).toEqual(bounds);
    for (const { boxes } of chunks) pegs += boxes.length / BOX_FLOATS;
  }
  expect(pegs).toBe(board.pegNet.length);
});
