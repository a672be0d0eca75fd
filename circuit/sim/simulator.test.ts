import { describe, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { writeSave } from '@/circuit/save/write-save';
import { Simulator } from './simulator';

/** A board with one switch. `trace` sets it as a pattern says, one character a tick, and returns what a peg did. */
function rig({ on = false } = {}) {
  const builder = new BoardBuilder(1, 1);
  const add = (name, options) => builder.add(name, 0, 0, options);
  const lever = add('Switch', { on });
  const start = ({ bytes = builder.toBytes(), ...options } = {}) => {
    const board = loadBoard(bytes);
    const simulator = new Simulator(board, options);
    const read = (peg) => simulator.netStates()[board.pegNet[peg]];
    const trace = (pattern, peg) =>
      pattern.replace(/./g, (value) => {
        simulator.set(lever.component, value === '1');
        simulator.run(1);
        return read(peg);
      });
    return { simulator, read, trace };
  };
  return { builder, add, lever, start, wire: (...pegs) => builder.wire(...pegs) };
}

describe('timing', () => {
  test.each([
    ['Inverter', {}, '0110100', '1100101'],
    ['Buffer_WithOutput', {}, '0110100', '0011010'],
    ['Delayer', { delayTicks: 3 }, '11011101100000', '00000011111100'],
  ])('%s', (name, options, input, output) => {
    const { add, lever, wire, start } = rig();
    const part = add(name, options);
    wire(lever.output, part.input());
    expect(start().trace(input, part.output)).toBe(output);
  });

  test('a Delayer counts through one long run, and a settled board skips any number of ticks', () => {
    const { add, lever, wire, start } = rig();
    const delayer = add('Delayer', { delayTicks: 100_000 });
    wire(lever.output, delayer.input());
    const { simulator, read, trace } = start();
    simulator.run(2 ** 40);
    trace('1', delayer.output);
    simulator.run(99_999);
    expect(read(delayer.output)).toBe(0);
    expect(trace('1', delayer.output)).toBe('1');
  });

  test('a Relay closes a tick after its control, and signals cross it at once, either way', () => {
    for (const [from, to] of [
      [1, 2],
      [2, 1],
    ]) {
      const { add, lever, wire, start } = rig();
      const relay = add('Relay');
      wire(relay.input(0), lever.output, relay.input(from));
      expect(start().trace('0111011', relay.input(to))).toBe('0011001');
    }
  });

  test('a loop of Fast Buffers passes a signal at once, one way, and cannot hold itself on', () => {
    const { add, lever, wire, start } = rig();
    const [upstream, first, second] = [add('Buffer'), add('Buffer'), add('Buffer')];
    wire(lever.output, first.input(0), second.input(1), upstream.input(1));
    wire(first.input(1), second.input(0));
    expect(start().trace('01100', first.input(1))).toBe('01100');
    expect(start().trace('01100', upstream.input(0))).toBe('00000');
  });

  test('an Oracle answers about half of its rising inputs, the same for the same seed', () => {
    const { add, lever, wire, start } = rig();
    const oracle = add('Randomizer');
    wire(lever.output, oracle.input());
    const answers = (seed) => start({ seed }).trace('110'.repeat(400), oracle.output);
    expect(answers(1)).toMatch(/^(011|000)+$/);
    expect(answers(1).match(/011/g).length / 400).toBeCloseTo(0.5, 1);
    expect(answers(1)).toBe(answers(1));
    expect(answers(1)).not.toBe(answers(2));
  });

  test('Singers and Drums report their notes with the tick of the change', () => {
    const { add, lever, wire, start } = rig({ on: true });
    const [singer, drum] = [add('Singer', { instrument: 'Tung.Flute', note: 64, velocity: 900 }), add('Drum')];
    wire(lever.output, singer.input(), drum.input());
    const events = [];
    start({ onNote: (event) => events.push(event) }).trace('110', singer.input());
    const sung = { component: singer.component, kind: 'singer', instrument: 'Tung.Flute', note: 64, velocity: 127 };
    const hit = { component: drum.component, kind: 'drum', instrument: 'Tung.Drums.AcousticSnare', velocity: 100 };
    expect(events).toEqual([0, 3].flatMap((tick) => [sung, hit].map((sound) => ({ ...sound, tick, on: tick === 0 }))));
  });
});

describe('loading', () => {
  test('ThroughPegs and touching sockets are on before the first tick', () => {
    const { builder, add, lever, wire, start } = rig({ on: true });
    const [through, plug, socket] = [add('ThroughPeg'), add('Socket'), add('Socket')];
    wire(lever.output, through.input(0));
    wire(through.input(1), plug.input());
    const save = builder.toSave();
    save.pegStateId[socket.input()] = save.pegStateId[plug.input()];
    expect(start({ bytes: writeSave(save) }).read(socket.input())).toBe(1);
  });

  test("a world's bitmap restores outputs; switches follow their own data, and undriven inputs go off", () => {
    const { builder, add, lever, start } = rig();
    const [latch, chip] = [add('DLatch'), add('SomeMod.Chip', { outputs: 1 })];
    const save = builder.toSave();
    save.pegStateId.set([1, 9, 10, 11, 14]);
    const bytes = writeSave({ ...save, states: { kind: 'world', bitmap: Uint8Array.of(0b10, 0b100_1110) } });
    const { simulator, read } = start({ bytes });
    simulator.run(10);
    expect([lever.output, latch.input(0), latch.input(1), latch.output, chip.output].map(read)).toEqual([
      0, 0, 0, 1, 1,
    ]);
  });
});

describe('crowded boards', () => {
  test.each([255, 256, 512])('a bus with %i high drivers is on', (driverCount) => {
    const { add, lever, wire, start } = rig();
    const reader = add('Buffer_WithOutput');
    for (let index = 0; index < driverCount; index++) {
      const driver = add('Buffer_WithOutput');
      wire(lever.output, driver.input());
      wire(driver.output, reader.input());
    }
    expect(start().trace('110000', reader.output)).toBe('001100');
  });

  test.each([1, 256, 257, 65_536])('an AND of %i inputs needs every one, and takes one tick', (inputs) => {
    for (const switched of [0, inputs - 1]) {
      const { add, lever, wire, start } = rig();
      const [gate, high] = [add('AndGate', { inputs }), add('Switch', { on: true })];
      for (let index = 0; index < inputs; index++) wire((index === switched ? lever : high).output, gate.input(index));
      expect(start().trace('0110100', gate.output)).toBe('0011010');
    }
  });

  test('a chain of 50,000 relays, on 150,000 wires, opens and closes every tick', () => {
    const { add, lever, wire, start } = rig();
    let end = add('Switch', { on: true }).output;
    for (let index = 0; index < 50_000; index++) {
      const [relay, socket] = [add('Relay'), add('Socket')];
      wire(lever.output, relay.input(0));
      wire(end, socket.input(), relay.input(1));
      end = relay.input(2);
    }
    expect(start().trace('10'.repeat(10), end)).toBe('01'.repeat(10));
  });
});

test('only switches, buttons and keys can be set', () => {
  expect(() => rig().start().simulator.set(0, true)).toThrow('not a switch');
});
