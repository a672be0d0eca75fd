import { constants, deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { bindScripts } from '@/circuit/mods/bind-scripts';
import { BUILT_IN_PARTS } from '@/circuit/mods/built-in-parts';
import { fitScript, programsOf, worstStepsPerTick } from '@/circuit/mods/part-programs';
import { loadBoard, outputNet } from '@/circuit/parts/board';
import { pegCaptions } from '@/circuit/parts/captions';
import { DEFAULT_SETTINGS } from '@/circuit/parts/custom-data';
import { runTests } from '@/circuit/script/run-tests';
import { Simulator } from './simulator';

/** Parts of one type, each with a switch on every input and a Buffer after its first output. */
function rig(source, inputs, outputs, { typeId = 'Some.Chip', count = 1, data = undefined, on = false } = {}) {
  const builder = new BoardBuilder(4, 4);
  const switches = Array.from({ length: inputs }, () => builder.add('Switch', 0, 0));
  const chips = Array.from({ length: count }, () => builder.add(typeId, 1, 1, { inputs, outputs, on }));
  for (const chip of chips) for (const [peg, { output }] of switches.entries()) builder.wire(output, chip.input(peg));
  const buffer = builder.add('Buffer_WithOutput', 2, 2);
  builder.wire(chips[0].output, buffer.input());
  const board = bindScripts(loadBoard(builder.toBytes()), source ? [{ typeId, source }] : []);
  if (data) {
    const { components } = board.save;
    components.dataStart[chips[0].component] = components.data.length;
    components.dataLength[chips[0].component] = data.length;
    components.data = Buffer.concat([components.data, data]);
  }
  const simulator = new Simulator(board);
  const stateOf = ({ component }, peg = 0) => simulator.netStates()[outputNet(board, component, peg)];
  return {
    board,
    simulator,
    buffered: () => stateOf(buffer),
    after(ticks, bits = '') {
      for (const [peg, bit] of [...bits].entries()) simulator.set(switches[peg].component, bit === '1');
      simulator.run(ticks);
      return Array.from({ length: outputs }, (_, peg) => stateOf(chips[0], peg)).join('');
    },
  };
}

test('a scripted part takes one tick, as a gate does', () => {
  const { after, buffered } = rig('input a\ninput b\noutput c\nassign c = a & !b', 2, 1);
  expect([after(1, '10'), after(1), buffered(), after(1), buffered()]).toEqual(['0', '1', 0, '1', 1]);
});

test("pegs are captioned with the script's names", () => {
  const { board } = rig("input a\ninput'2 b\noutput c[2]", 3, 2);
  expect(pegCaptions(board, 4).map(({ name }) => name)).toEqual(['a', 'b{0}', 'b{1}', 'c[0]', 'c[1]']);
});

test('it is updated at the start, and then only when an input changes', () => {
  const { after, simulator } = rig("input a\noutput'3 n\nreg'3 r\nwhen *\nr '= r + 1\nn = r\nend", 1, 3);
  expect([after(1000), after(1000, '1'), after(1000, '1')]).toEqual(['100', '010', '010']);
  simulator.reset();
  expect(after(5)).toBe('100');
});

test('a queued update comes in the next tick', () => {
  const { after } = rig("output'3 n\nreg'3 r\nwhen r < 5\nr '= r + 1\nn = r\n@queueUpdate\nend", 0, 3);
  expect([after(1), after(2), after(100)]).toEqual(['100', '110', '101']);
});

test('the first dialect takes its widths from the part, and an output that is not assigned stays as saved', () => {
  const { after } = rig('when in = 10\nout[2] = 1\nend', 2, 3, { on: true });
  expect([after(2, '01'), after(2, '10')]).toEqual(['100', '101']);
});

test('an endless loop stops its part with a message, and the board runs on', () => {
  const { after, simulator, board } = rig('input a\noutput b\nwhen *\n  b = !a\n  while a\n  end\nend', 1, 1, {
    count: 3,
  });
  expect(new Set(programsOf(board).values()).size).toBe(1);
  expect([after(5), after(5, '1'), after(5, '0'), simulator.tick]).toEqual(['1', '1', '1', 15]);
  expect(simulator.stoppedParts).toHaveLength(3);
  expect(simulator.stoppedParts[0].reason).toMatch(/^Line 5, column 3: This loop did not end/);
});

test('a part whose script does not fit it, or has no room, holds its outputs and says why', () => {
  const misfit = rig('input a\noutput b', 2, 1, { on: true });
  expect(misfit.after(3, '11')).toBe('1');
  expect(misfit.simulator.stoppedParts[0].reason).toMatch('1 input and 1 output, but the part has 2 inputs');
  const { simulator } = rig("output b\nreg'8 big[4000000]", 0, 1, { count: 18 });
  expect(simulator.stoppedParts.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringMatching('64 MiB')));
});

test('thousands of endless loops share the steps of one tick, and a modest part among them runs on', () => {
  const builder = new BoardBuilder(2, 2);
  const add = (typeId) => builder.add(typeId, 0, 0, { inputs: 0, outputs: 1 });
  const modest = add('Some.Modest');
  for (let part = 1; part < 4000; part++) add('Some.Greedy');
  const board = bindScripts(loadBoard(builder.toBytes()), [
    { typeId: 'Some.Modest', source: 'output b\nwhen *\nfor $i to 1000\nb = 1\nend\nend' },
    { typeId: 'Some.Greedy', source: 'output b\nwhen *\nwhile 1\nend\nend' },
  ]);
  const simulator = new Simulator(board);
  simulator.run(2);
  expect(simulator.netStates()[outputNet(board, modest.component)]).toBe(1);
  expect(simulator.stoppedParts).toHaveLength(3999);
  expect(simulator.stoppedParts.filter(({ reason }) => reason.includes('5,000,000 steps'))).toHaveLength(20);
  expect(simulator.stoppedParts.at(-1).reason).toMatch("25,000 steps, which is all that the board's other scripts");
});

test('long scripts without loops start only while a tick has time for them', () => {
  const source = `output b\nreg r\nwhen r\n${'r = r ** r\n'.repeat(400)}end`;
  const { stoppedParts } = rig(source, 0, 1, { count: 2000 }).simulator;
  expect(stoppedParts.length).toBeLessThan(200);
  expect(stoppedParts[0].reason).toMatch('100,000,000 steps a tick');
});

test('a long script is not compiled for every size that a save can hold', () => {
  const builder = new BoardBuilder(2, 2);
  for (let inputs = 1; inputs <= 12; inputs++) builder.add('Some.Chip', 0, 0, { inputs, outputs: 1 });
  const source = 'any\nout = in[0]\nend #'.padEnd(200_000);
  const programs = programsOf(bindScripts(loadBoard(builder.toBytes()), [{ typeId: 'Some.Chip', source }]));
  expect([...programs.values()].filter((program) => typeof program === 'string')).toEqual(
    Array(2).fill(expect.stringMatching('too many types and sizes')),
  );
});

test('a for loop that sets its own counter is reckoned as long as any loop', () => {
  const worst = (body) => worstStepsPerTick(rig(`output b\nwhen *\nfor $i to 2\n${body}\nend\nend`, 0, 1).board);
  expect(worst('b = $i')).toBeLessThan(20);
  expect(worst('if $i\n$i = 0\nend')).toBeGreaterThan(4_999_000);
});

test('every built-in part fits its pegs and its shape, and passes its own tests', () => {
  for (const part of BUILT_IN_PARTS.values()) {
    const results = runTests(fitScript(part.script.sourceFor(part), part));
    expect(results.map(({ failure }) => failure)).toEqual([undefined]);
    expect(part.shape(DEFAULT_SETTINGS, part.inputs, part.outputs).pegs).toHaveLength(part.inputs + part.outputs);
  }
});

const flushed = (bytes) => deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });

test.each([
  ['Ram4aX1b', 1, [], [0b10], '1'],
  ['Ram4aX4b', 4, [], [0xd0], '1011'],
  ['Ram4aX16b', 16, [], [0, 0, 3, 0x80], '1100000000000001'],
  ['RamResizable', 17, Array(8).fill(0), [0, 0, 0, 1, 0, 0xff], '10000000000000001'],
])('%s starts with the words that were saved', (name, bits, start, memory, second) => {
  const deflated = flushed(Uint8Array.from(memory));
  const data = Uint8Array.of(...start, 0, 0, 0, 0, deflated.length, 0, 0, 0, ...deflated, 0);
  const { after } = rig(undefined, 7 + bits, bits, { typeId: `CheeseUtilMod.${name}`, data });
  expect(after(2, `100${'0'.repeat(bits)}1000`)).toBe(second);
});

test('a script bound in place of a built-in one keeps the saved contents of the registers that it declares alike', () => {
  const deflated = flushed(Uint8Array.of(0xff));
  const data = Uint8Array.of(0, 0, 0, 0, deflated.length, 0, 0, 0, ...deflated, 0);
  const firstCell = (register) => {
    const source = `input'8 a\noutput b\nreg constructor\n${register}\nassign b '= cells[0]`;
    return rig(source, 8, 1, { typeId: 'CheeseUtilMod.Ram4aX1b', data }).after(1);
  };
  expect(["reg'1 cells[16]", "reg'1 cells[2]", "reg'2 cells[16]"].map(firstCell)).toEqual(['1', '0', '0']);
});

test('a queue starts with the words that were saved, or empty if its data is damaged', () => {
  const stored = new Uint8Array(65_536 + 7);
  stored[0] = 0b11010000;
  stored[65_536] = 1;
  const read = (data) =>
    rig(undefined, 11, 10, { typeId: 'HuntaBaddayCPUmod.Buffer8_sw', data }).after(3, '00000000010');
  expect([read(flushed(stored)), read(Uint8Array.of(255, 255, 255))]).toEqual(['1101000010', '0000000000']);
});
