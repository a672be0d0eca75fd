import fc from 'fast-check';
import { PerspectiveCamera, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { Sight, takeSlice } from './draw-plan';
import { gateField } from './gate-field.fixture';
import { pick } from './pick';
import { buildScenery } from './scenery';

function chunksOf(bytes) {
  const board = loadBoard(bytes);
  const layout = layOut(board);
  const { blocks, wires } = buildScenery(board, layout, findPanel(board, layout));
  return [...blocks, ...wires];
}

const field = chunksOf(gateField(65_536));

/** Looking down at the point of the board where X and Z are both `tiles`. */
function planFrom(height, tiles, lookY = 0) {
  const camera = new PerspectiveCamera(32, 1, 0.1, 100_000);
  camera.position.set(tiles, height, 1 - tiles);
  camera.lookAt(tiles, lookY, -tiles);
  camera.updateMatrixWorld();
  return new Sight(camera, 800).plan(field);
}

test('a whole board takes a call for each chunk at most, in the cheapest looks', () => {
  const plan = planFrom(2000, 384);
  expect(plan.length).toBeLessThan(field.length);
  expect(plan.map(({ look }) => look).join(' ')).toMatch(/^solid( face)+( thread)+$/);
});

test('close up, only the chunks in sight are drawn, in full', () => {
  const plan = planFrom(30, 100);
  expect(new Set(plan.map(({ chunk }) => chunk)).size).toBeLessThan(field.length / 3);
  expect(new Set(plan.map(({ look }) => look))).toEqual(new Set(['solid', 'glow']));
  expect(planFrom(30, 100, 1000)).toEqual([]);
});

test('slices draw every row once, in order, and stay near their budget', () => {
  const rowsIn = (draws) =>
    draws.flatMap(({ chunk, firstRow, rows }) =>
      Array.from({ length: rows }, (_, row) => `${field.indexOf(chunk)} ${firstRow + row}`),
    );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500_000 }), (budget) => {
      const plan = planFrom(2000, 384);
      const [expected, drawn] = [rowsIn(plan), []];
      while (plan.length > 0) {
        const slice = takeSlice(plan, budget);
        const cost = slice.reduce((sum, { rows, costPerRow }) => sum + rows * costPerRow, 0);
        expect(cost - slice.at(-1).costPerRow).toBeLessThan(budget);
        drawn.push(...rowsIn(slice));
      }
      expect(drawn).toEqual(expected);
    }),
    { seed: 3, numRuns: 20 },
  );
});

test('a ray finds the nearest part, peg or wire, and nothing through the board', () => {
  const builder = new BoardBuilder(12, 6);
  const toggle = builder.add('Switch', 1, 1);
  builder.wire(builder.peg(4, 1), builder.peg(8, 1));
  builder.wire(builder.via(4, 4).below, builder.via(8, 4).below);
  const chunks = chunksOf(builder.toBytes());
  const fromAbove = (x, z, slack = 0) => pick(chunks, new Ray(new Vector3(x, 20, z), new Vector3(0, -1, 0)), slack);
  expect(fromAbove(1.5, 1.5)).toMatchObject({ subject: { component: toggle.component }, control: 0 });
  expect(fromAbove(4.5, 1.5).subject).toEqual({ component: 2, peg: 0 });
  expect(fromAbove(6, 1.5).subject).toEqual({ wire: 0 });
  expect(fromAbove(6, 1.7).subject).toBeUndefined();
  expect(fromAbove(6, 1.7, 0.01).subject).toEqual({ wire: 0 });
  expect(fromAbove(6, 4.5, 1).subject).toBeUndefined();
  expect(fromAbove(20, 1)).toBeUndefined();
});
