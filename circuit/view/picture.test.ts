import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { drawPicture } from './picture';
import { buildScenery } from './scenery';

const SIDE = 300;

function draw(builder) {
  const board = loadBoard(builder.toBytes());
  const layout = layOut(board);
  const panel = findPanel(board, layout);
  return drawPicture(buildScenery(board, layout, panel), new Uint16Array(panel.slotCount), SIDE, SIDE);
}

/** Where the pixels are, on average, in which that channel stands out. */
function middleOf({ pixels }, channel) {
  const places = [...Array(SIDE * SIDE).keys()].filter((at) => pixels[4 * at + channel] > pixels[4 * at + 1] + 80);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { x: mean(places.map((at) => at % SIDE)), y: mean(places.map((at) => at / SIDE)) };
}

test('parts stand on their board, with east to the right and north at the top, inside a clear margin', () => {
  const builder = new BoardBuilder(10, 10);
  builder.label('north is up', 2, 4, 6);
  builder.add('CircuitBoard', 0, 0, { sizeX: 2, sizeZ: 2, color: 0xff0000 });
  builder.add('CircuitBoard', 7, 7, { sizeX: 2, sizeZ: 2, color: 0x0000ff });
  const picture = draw(builder);
  const [red, blue] = [middleOf(picture, 0), middleOf(picture, 2)];
  expect([blue.x > red.x + 100, blue.y < red.y - 80]).toEqual([true, true]);
  expect(picture.pixels.subarray(0, 4 * SIDE).some(Boolean)).toBe(false);
});

test("a label's text stays text, and a covered label is left out", () => {
  const builder = new BoardBuilder(9, 9);
  builder.label('<a>&\u0001', 0, 0, 8);
  builder.label('covered', 3, 4, 3);
  builder.add('CircuitBoard', 1, 2, { sizeX: 7, sizeZ: 5 });
  const { lettering } = draw(builder);
  expect(lettering).toContain('>&lt;a&gt;&amp; </text>');
  expect(lettering).not.toContain('covered');
});
