import { readFileSync } from 'node:fs';
import { Box3, Quaternion, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { inputNet, loadBoard } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { displayPalette } from '@/circuit/parts/display-palette';
import { layOut, toWorld } from '@/circuit/parts/layout';
import { pegOwners } from '@/circuit/save/peg-owners';
import { typeIdOf } from '@/circuit/save/save';
import { writeSave } from '@/circuit/save/write-save';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { ReferenceSimulator } from './reference.fixture';
import { savedPegStates } from './saved-state';
import { Simulator } from './simulator';

const read = (file) => readFileSync(corpusPath('boards', file));

describe.skipIf(!hasCorpus)('real boards', () => {
  test('each has the counts of its manifest, is written back byte for byte, and runs as in the reference', () => {
    const rows = read('MANIFEST.tsv')
      .toString()
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const saves = rows.filter(([file]) => file.endsWith('world'));
    expect(saves.length).toBeGreaterThan(7);
    for (const [file, , , , , , gameVersion, , components, wires, mods] of saves) {
      const board = loadBoard(read(file));
      const info = describeBoard(board);
      expect(info).toMatchObject({ gameVersion, components: +components, wires: +wires });
      expect(info.unknownTypes.map((id) => id.split('.')[0]).join() || '-').toBe(mods);
      expect(Buffer.compare(writeSave(board.save), read(file))).toBe(0);

      const [simulator, reference] = [new Simulator(board), new ReferenceSimulator(board)];
      for (let tick = 0; tick < 30; tick++) {
        expect(simulator.netStates().join('')).toBe(reference.states.join(''));
        simulator.run(1);
        reference.step();
      }
    }
  });

  test('the five-bit counter counts through all 32 values', () => {
    const board = loadBoard(read('counter.partialworld'));
    const simulator = new Simulator(board);
    const bits = [36127, 36128, 36131, 36130, 36129].map((address) =>
      inputNet(board, board.save.components.address.indexOf(address)),
    );
    // A count takes 14 ticks, and its carry ripples in the first two.
    simulator.run(7);
    const values = Array.from({ length: 33 }, () => {
      simulator.run(14);
      const states = simulator.netStates();
      return bits.reduce((value, net, bit) => value + (states[net] << bit), 0);
    });
    expect(values).toEqual(values.map((_, count) => (values[0] + count) % 32));
  });

  test.each([
    ['counter.partialworld', 0],
    ['bus/data.partialworld', 3],
  ])('%s loads as saved, but for %i clusters that nothing drives', (file, undriven) => {
    const board = loadBoard(read(file));
    const [states, saved] = [new Simulator(board).netStates(), savedPegStates(board.save)];
    const changed = new Set(board.pegNet.filter((net, peg) => states[net] !== saved[peg]));
    expect([...changed].map((net) => states[net])).toEqual(Array(undriven).fill(0));
  });

  test('sockets that our layout puts face to face are in one cluster of the file', () => {
    const board = loadBoard(read('rom16x16.partialworld'));
    const layout = layOut(board);
    const sockets = [...layout.model.keys()].filter((part) => typeIdOf(board.save, part) === 'MHG.ChubbySocket');
    const byContact = new Map();
    for (const socket of sockets) {
      const contact = [];
      toWorld(layout, socket, layout.models[layout.model[socket]].blocks[1].center, contact, 0);
      const key = contact.map((tiles) => Math.round(tiles * 12)).join();
      byContact.set(key, [...(byContact.get(key) ?? []), inputNet(board, socket)]);
    }
    const pairs = [...byContact.values()].filter((nets) => nets.length > 1);
    expect(pairs.length).toBeGreaterThan(200);
    expect(pairs.filter(([a, b]) => a !== b)).toEqual([]);
  });

  // The game lets no wire pass through a part, so many that do would mean a peg on the wrong side.
  test('for every peg of every part, most real wires leave without crossing our shape of it', () => {
    const balance = new Map();
    for (const file of ['counter', 'romrow', 'bootloader/data', 'modem-card/data']) {
      const board = loadBoard(read(`${file}.partialworld`));
      const { position, rotation, wireEnds, models, model } = layOut(board);
      const owners = pegOwners(board.save);
      board.save.wires.pegs.forEach((peg, end) => {
        const part = owners[peg];
        const unturn = new Quaternion().fromArray(rotation, 4 * part).invert();
        const origin = new Vector3().fromArray(position, 3 * part);
        const [from, to] = [end, end ^ 1].map((at) =>
          new Vector3()
            .fromArray(wireEnds, 3 * at)
            .sub(origin)
            .applyQuaternion(unturn),
        );
        const crosses = models[model[part]].blocks.some(({ center, size }) =>
          new Ray(from)
            .lookAt(to)
            .intersectsBox(new Box3().setFromCenterAndSize(new Vector3(...center), new Vector3(...size))),
        );
        const key = `${typeIdOf(board.save, part)} ${peg - board.save.components.firstPeg[part]}`;
        if (key.startsWith('MHG.')) balance.set(key, (balance.get(key) ?? 0) + (crosses ? -1 : 1));
      });
    }
    expect(balance.size).toBeGreaterThan(20);
    expect([...balance].filter(([, clearMinusCrossing]) => clearMinusCrossing < 0)).toEqual([]);
  });

  test("stock palettes are within a shade of a real world's", () => {
    const stock = [
      [1, 8],
      [2, 3],
      [3, 2],
      [4, 2],
      [5, 1],
      [6, 2],
      [7, 1],
      [8, 2],
      [9, 1],
    ];
    for (const [pegs, count] of stock) {
      for (let configuration = 0; configuration < count; configuration++) {
        const text = read(
          `world-side-files/b/ExtraData/MHG.DisplayConfigurations/${pegs}_pegs/Configuration${configuration}.succ`,
        );
        const real = Buffer.from(
          text
            .toString()
            .match(/(?<=- )\w{6}/g)
            .join(''),
          'hex',
        );
        const ours = displayPalette(pegs, configuration).flatMap((color) => [
          color >> 16,
          (color >> 8) & 255,
          color & 255,
        ]);
        expect(
          Math.max(...ours.map((channel, index) => Math.abs(channel - real[index]))),
          `${pegs} pegs, ${configuration}`,
        ).toBeLessThan(2);
      }
    }
  });
});
