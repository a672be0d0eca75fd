import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { randomBoard } from '@/circuit/sim/random-board.fixture';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { routeChannel } from './channel';
import { Connections } from './connections';
import { drawSchematic } from './draw-schematic';
import { connectionFaults, countCrossings, geometryFaults } from './drawing-faults.fixture';

const faultsOf = (board, drawing) => [...geometryFaults(drawing), ...connectionFaults(board, drawing)];
const symbolsOf = ({ nodes }) => nodes.map(({ symbol, more }) => (more ? `${symbol} +${more.count}` : symbol)).sort();

/** Draws around the first part of the given name. */
function around(name, build) {
  const builder = new BoardBuilder(64, 64);
  build(builder);
  const board = loadBoard(builder.toBytes());
  const component = board.save.components.type.findIndex((type) => board.parts[type].name === name);
  return (depth, openings = []) => {
    const drawing = drawSchematic(new Connections(board), { subject: { component }, depth, openings });
    expect(faultsOf(board, drawing)).toEqual([]);
    return drawing;
  };
}

test('on any board, wires are right-angled, end on their ports, avoid parts and each other, and join what the board joins', () => {
  const choices = fc.record({ pick: fc.nat(), onWire: fc.boolean(), depth: fc.integer({ min: 1, max: 4 }) });
  fc.assert(
    fc.property(
      randomBoard,
      choices,
      fc.array(fc.nat(), { maxLength: 2 }),
      (bytes, { pick, onWire, depth }, clicks) => {
        const board = loadBoard(bytes);
        const { wires, components } = board.save;
        const subject = onWire ? { wire: pick % wires.count } : { component: pick % components.count };
        const connections = new Connections(board);
        const request = { subject, depth, openings: [] };
        let drawing = drawSchematic(connections, request);
        for (const click of clicks) {
          const offered = drawing.nodes.filter(({ more }) => more);
          if (offered.length === 0) break;
          request.openings.push(offered[click % offered.length].more.opening);
          drawing = drawSchematic(connections, request);
        }
        expect(faultsOf(board, drawing)).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 40 },
  );
}, 60_000);

test('a chain is drawn as far as the depth says, in one straight line', () => {
  const draw = around('Delayer', (builder) => {
    const chain = ['Switch', 'Inverter', 'Delayer', 'Randomizer', 'StandingDisplay'].map((name, x) =>
      builder.add(name, x, 0),
    );
    for (let link = 1; link < chain.length; link++) builder.wire(chain[link - 1].output, chain[link].input(0));
  });
  expect(symbolsOf(draw(1))).toEqual(['delayer', 'inverter', 'oracle', 'rest +1', 'rest +1']);
  expect(symbolsOf(draw(2))).toEqual(['delayer', 'display', 'inverter', 'oracle', 'switch']);
  expect(new Set(draw(2).nets.flatMap(({ segments }) => segments.flatMap(([, y1, , y2]) => [y1, y2]))).size).toBe(1);
});

test('outputs that drive one cluster merge, without crossing, and each has a look of its own', () => {
  const drawing = around('Inverter', (builder) => {
    const { input } = builder.add('Inverter', 0, 0);
    for (let x = 1; x <= 3; x++) builder.wire(builder.add('Switch', x, 0).output, input(0));
  })(1);
  expect(symbolsOf(drawing)).toEqual(['inverter', 'merge', 'switch', 'switch', 'switch']);
  expect(countCrossings(drawing)).toBe(0);
  expect(new Set(drawing.nets.map(({ color, pattern }) => `${color} ${pattern}`)).size).toBe(5);
});

test('thousands of readers are counted, and opening the rest shows more of them', () => {
  const draw = around('Switch', (builder) => {
    const { output } = builder.add('Switch', 0, 0);
    for (let count = 0; count < 3000; count++) builder.wire(output, builder.add('Singer', 1, 0).input(0));
  });
  const { more } = draw(1).nodes.at(-1);
  expect(more.count).toBe(2992);
  expect(draw(1, [more.opening]).nodes.at(-1).more.count).toBe(2976);
});

test('hundreds of pegs are counted, and the one that leads to the centre is always shown', () => {
  const draw = around('Switch', (builder) =>
    builder.wire(builder.add('Switch', 0, 0).output, builder.add('AndGate', 1, 0, { inputs: 500 }).input(321)),
  );
  const [, gate] = draw(1).nodes;
  expect(gate.ports.map(({ port }) => port)).toContain(321);
  expect(gate.more.count).toBe(490);
  expect(draw(1, [gate.more.opening]).nodes[1].more.count).toBe(474);
});

test('a socket that nothing drives is where its signal comes from', () => {
  const drawing = around('Inverter', (builder) =>
    builder.wire(builder.add('Socket', 0, 0).input(0), builder.add('Inverter', 1, 0).input(0)),
  )(1);
  const [inverter, socket] = drawing.nodes;
  expect(socket.x).toBeLessThan(inverter.x);
  expect(drawing.nets.flatMap(({ segments }) => segments)).toHaveLength(1);
});

test('a tangle is thinned until it can be read, and opening a rest takes nothing away', () => {
  const draw = around('Inverter', (builder) => {
    const { input } = builder.add('Inverter', 0, 0);
    const levers = Array.from({ length: 8 }, (_, x) => builder.add('Switch', x, 1));
    for (let x = 0; x < 8; x++) {
      const gate = builder.add('AndGate', x, 2, { inputs: 4 });
      for (let peg = 0; peg < 4; peg++) builder.wire(levers[(x + peg * peg + peg) % 8].output, gate.input(peg));
      builder.wire(gate.output, input(0));
    }
  });
  const thinned = draw(2);
  expect(countCrossings(thinned)).toBeLessThanOrEqual(20);
  const partsOf = ({ nodes }) => nodes.flatMap(({ part }) => part?.address ?? []);
  const opened = draw(2, [thinned.nodes.at(-1).more.opening]);
  expect(partsOf(opened)).toEqual(expect.arrayContaining(partsOf(thinned)));
  expect(partsOf(opened).length).toBeGreaterThan(partsOf(thinned).length);
});

test('two nets that swap rows get round each other', () => {
  const { trunks } = routeChannel([
    { net: 1, left: [0], right: [4] },
    { net: 2, left: [4], right: [0] },
  ]);
  expect(trunks.map(({ net, track, jog }) => [net, track, jog?.row])).toEqual([
    [1, 0, 2.5],
    [2, 1, undefined],
    [1, 2, undefined],
  ]);
});

test.skipIf(!hasCorpus).each(['counter.partialworld', 'bus/data.partialworld', 'modem-card/data.partialworld'])(
  'draws parts of %s without a fault',
  (name) => {
    const board = loadBoard(readFileSync(corpusPath('boards', name)));
    const connections = new Connections(board);
    for (let share = 0; share < 1; share += 0.2) {
      const subject = { wire: Math.floor(share * board.save.wires.count) };
      expect(faultsOf(board, drawSchematic(connections, { subject, depth: 2, openings: [] }))).toEqual([]);
    }
  },
);
