import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readerFor } from '@/circuit/data-sets/reader';
import { runPlan } from '@/circuit/data-sets/run-plan';
import { csvLines } from '@/circuit/data-sets/sheet';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { bindScripts } from '@/circuit/mods/bind-scripts';
import { multiplierNetlist, onBench } from '@/circuit/netlist/netlist.fixture';
import { loadBoard } from '@/circuit/parts/board';
import { signalsOf } from '@/circuit/signals/board-signals';
import { randomBoard } from '@/circuit/sim/random-board.fixture';
import { Simulator } from '@/circuit/sim/simulator';
import { hasMemory } from './net-heights';
import { bitAt } from './planes';
import { runOneAtATime, runVectors } from './run-vectors';
import { allVectors, countUnsettled, tableAsDataSet, tableRow, truthTable } from './truth-table';

const tableOf = (source, header) => {
  const { board } = onBench(source);
  return { board, table: truthTable(board, readerFor(board).columns(header)) };
};

const COUNTING_CHIP = "input a\ninput b\noutput q\nreg'2 n\nwhen a\n  n = (n + 1)'2\nend\nwhen *\n  q = n{0} ^ b\nend";

test('many vectors at once end as each does alone from the saved state, on any board', () => {
  const seen = { settled: 0, unsettled: 0, withoutMemory: 0, scripted: 0 };
  fc.assert(
    fc.property(randomBoard, fc.nat(), fc.constantFrom(12, 700), fc.boolean(), (bytes, seed, mostTicks, isScripted) => {
      const board = bindScripts(
        loadBoard(bytes),
        isScripted ? [{ typeId: 'SomeMod.Chip', source: COUNTING_CHIP }] : [],
      );
      const controls = signalsOf(board).filter(({ kind }) => kind === 'input');
      const everyNet = Array.from({ length: board.netCount }, (_, net) => ({ net }));
      const vectors = allVectors([
        ...controls.slice(0, 3).map(({ bits }) => ({ isInput: true, bits })),
        { bits: everyNet },
      ]);
      // The vectors are repeated, then inverted in a second batch, which starts where the first has ended.
      const levels = vectors.levels.map(([word]) => new Int32Array(129).fill(word).fill(~word, 128));
      const simulator = new Simulator(board, { seed });
      const after = (vector, ticks) => {
        for (const [input, { component }] of vectors.inputs.entries())
          simulator.set(component, bitAt(levels[input], vector) === 1);
        return simulator.settle(ticks) && simulator.netStates().join('');
      };
      const alone = (vector, ticks) => {
        simulator.reset();
        return after(vector, ticks);
      };
      const allSettle = [...Array(vectors.count).keys()].every((vector) => alone(vector, mostTicks));
      const count = allSettle && !isScripted && mostTicks > 12 ? 4096 + vectors.count : vectors.count;
      const { outputs, unsettled } = runVectors(board, { ...vectors, levels, count }, { seed, mostTicks });
      const answerOf = (vector) => outputs.map((plane) => bitAt(plane, vector)).join('');
      for (let vector = count - vectors.count; vector < count; vector++) {
        // Lanes may see the end of a run that on its own would just miss the bound.
        if (bitAt(unsettled, vector)) expect(alone(vector, mostTicks)).toBe(false);
        else expect(answerOf(vector)).toBe(alone(vector, 2 * 700));
      }
      seen[allSettle ? 'settled' : 'unsettled']++;
      seen.scripted += +(simulator.stoppedParts?.length === 0);
      if (hasMemory(board) || !allSettle) return;
      seen.withoutMemory++;
      expect(after(0, 2 * 700)).toBe(answerOf(0));
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

test('latches at the end of uneven paths hold what they would alone, in one batch after another', () => {
  const parts = ['Inverter', 'AndGate', 'XorGate', 'XorGate', 'Delayer', 'Relay', 'DLatch', 'DLatch'];
  const cell = fc.record({ part: fc.constantFrom(...parts), from: fc.tuple(fc.nat(), fc.nat()), on: fc.boolean() });
  fc.assert(
    fc.property(fc.noBias(fc.array(cell, { minLength: 25, maxLength: 25 })), (cells) => {
      const builder = new BoardBuilder(1, 1);
      const outputs = [true, false, true].map((on) => builder.add('Switch', 0, 0, { on }).output);
      for (const { part, from, on } of cells) {
        const { input, output } = builder.add(part, 0, 0, { on, delayTicks: 3 });
        builder.wire(outputs.at(-1 - (from[0] % 3)), input(0));
        if (!['Inverter', 'Delayer'].includes(part))
          builder.wire(outputs[from[1] % Math.min(outputs.length, part === 'DLatch' ? 7 : 99)], input(1));
        const buffer = part === 'Relay' && builder.add('Buffer_WithOutput', 0, 0);
        if (buffer) builder.wire(input(2), buffer.input());
        outputs.push(buffer ? buffer.output : output);
      }
      const board = loadBoard(builder.toBytes());
      const everyNet = Array.from({ length: board.netCount }, (_, net) => ({ net }));
      const vectors = allVectors([
        ...signalsOf(board).map(({ bits }) => ({ isInput: true, bits })),
        { bits: everyNet },
      ]);
      const levels = vectors.levels.map(([word]) => new Int32Array(129).fill(~word).fill(word, 128));
      const atOnce = runVectors(board, { ...vectors, levels, count: 4096 + 8 }).outputs;
      expect(atOnce.map((plane) => plane[128] & 255)).toEqual(
        runOneAtATime(board, vectors).outputs.map(([word]) => word),
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a table of 20 inputs multiplies, and one of 22 is refused', () => {
  const { table } = tableOf(multiplierNetlist(10), ['a', 'b', 'p']);
  expect([table.rowCount, countUnsettled(table)]).toEqual([2 ** 20, 0]);
  for (let row = 2 ** 20 - 1; row >= 0; row -= 997) {
    const [a, b] = [row >> 10, row & 1023];
    expect(tableRow(table, row).map(Number)).toEqual([a, b, a * b]);
  }
  expect(() => tableOf(multiplierNetlist(11), ['a', 'b', 'p'])).toThrow('up to 20 input bits, not 22');
});

test("a latch's table passes as a data set, as each of its rows starts from the saved state", () => {
  const { board, table } = tableOf('INPUT(set)\nINPUT(d)\nOUTPUT(q)\ns=AND(set,d)\nq=OR(s,q)', ['d', 'set', 'q']);
  const [header, ...rows] = [...tableAsDataSet(table)].flat();
  expect(rows.map((row) => row.join(''))).toEqual(['0001', '0101', '1001', '1111']);
  const csv = csvLines([header, ...rows.reverse()]);
  expect(runPlan(board, readerFor(board).read(csv).plan).passed).toBe(4);
});

test('a row that oscillates has no outputs', () => {
  const { table } = tableOf('INPUT(run)\nOUTPUT(q)\nq=NAND(run,q)', ['run', 'q']);
  expect([tableRow(table, 0), tableRow(table, 1)]).toEqual([
    ['0', '1'],
    ['1', ''],
  ]);
});
