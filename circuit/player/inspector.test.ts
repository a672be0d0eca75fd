import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { writeSave } from '@/circuit/save/write-save';
import { BoxMaker } from '@/circuit/view/box-maker';
import { BOX, BOX_FLOATS } from '@/circuit/view/boxes';
import { Inspector } from './inspector';
import { findPanel } from './panel';

const builder = new BoardBuilder(20, 20);
const [first, second] = [builder.add('Switch', 1, 1), builder.add('Switch', 5, 1)];
const [latch, lamp, other] = [
  builder.add('DLatch', 1, 8),
  builder.add('StandingDisplay', 5, 8),
  builder.add('Inverter', 9, 8),
];
const junction = builder.add('Peg', 3, 4);
const mod = builder.add('SomeMod.Ram', 12, 12, { inputs: 2, outputs: 1 });
// Wires 0 to 2 carry the first switch to two parts. The second joins that cluster by wire 3, and has wire 4 to itself.
builder.wire(latch.input(0), junction.input(), first.output);
builder.wire(junction.input(), lamp.input(), second.output, other.input());
// Wires 5 and 6 meet only in a pair of sockets. They end on a Relay, which has wire 7 on its other side.
const [source, plug, socket, relay, beyond] = (['Switch', 'Socket', 'Socket', 'Relay', 'Inverter'] as const).map(
  (name, index) => builder.add(name, 3 * index, 16),
);
builder.wire(source.output, plug.input());
builder.wire(socket.input(), relay.input(1));
builder.wire(relay.input(2), beyond.input());
const save = builder.toSave();
save.pegStateId[socket.input()] = save.pegStateId[plug.input()];
const board = loadBoard(writeSave(save));
const layout = layOut(board);
const inspector = new Inspector(board, layout, new BoxMaker(board, layout, findPanel(board, layout)));

function highlighted(subject) {
  const { highlight } = inspector.inspect(subject);
  const owners = (chunks) =>
    new Set(chunks.flatMap(({ boxes }) => [...boxes.filter((_, field) => field % BOX_FLOATS === BOX.owner)]));
  return {
    wires: owners(highlight.filter(({ kind }) => kind === 'wire')),
    parts: owners(highlight.filter(({ kind }) => kind !== 'wire')),
  };
}

const componentsOf = (...parts) => new Set(parts.map(({ component }) => component));

test('a wire is named by its ends, the output first', () => {
  const { part, pegs } = inspector.inspect({ wire: 1 });
  expect(part).toBeUndefined();
  expect(pegs.map(({ partName, role }) => `${partName} ${role}`)).toEqual(['Switch output', 'Peg contact']);
});

test("a wire highlights its cluster and every driver, but not the drivers' other wires", () => {
  const parts = componentsOf(first, second, latch, lamp, junction);
  expect(highlighted({ wire: 0 })).toEqual({ wires: new Set([0, 1, 2, 3]), parts });
  expect(inspector.inspect({ wire: 0 }).connected).toEqual({ parts: 5, wires: 3 });
});

test('an output highlights all that it drives', () => {
  const parts = componentsOf(second, latch, lamp, junction, other);
  expect(highlighted({ component: second.component })).toEqual({ wires: new Set([0, 2, 3, 4]), parts });
});

test('a highlight crosses sockets and stops at a Relay, which itself highlights both its sides', () => {
  const parts = componentsOf(source, plug, socket, relay);
  expect(highlighted({ component: source.component })).toEqual({ wires: new Set([5, 6]), parts });
  expect(highlighted({ component: relay.component }).wires).toEqual(new Set([5, 6, 7]));
});

test('a part has all its pegs captioned, and a peg only itself', () => {
  const roles = (peg) => inspector.inspect({ component: latch.component, peg }).pegs.map(({ role }) => role);
  expect([roles(undefined), roles(1)]).toEqual([['data', 'enable', 'output'], ['enable']]);
  expect(highlighted({ component: latch.component, peg: 1 })).toEqual({ wires: new Set(), parts: componentsOf(latch) });
});

test("a mod's part is named by its id, as not simulated", () => {
  expect(inspector.inspect({ component: mod.component }).part).toMatchObject({
    name: 'SomeMod.Ram',
    isSimulated: false,
  });
});
