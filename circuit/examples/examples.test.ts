import { describe, expect, test } from 'vitest';
import { readerFor } from '@/circuit/data-sets/reader';
import { runPlan } from '@/circuit/data-sets/run-plan';
import { inputNet, loadBoard, partOf } from '@/circuit/parts/board';
import { Simulator } from '@/circuit/sim/simulator';
import { buildAdder } from './adder';
import { buildCounter, COUNTER_TICKS_PER_COUNT } from './counter';
import { EXAMPLES } from './examples';
import { buildMusicBox } from './music-box';
import { FIRST_NOTE_TICK, LOOP_TICKS, MUSIC_BOX_SCORE, TICKS_PER_STEP } from './music-box-score';

function start(bytes) {
  const board = loadBoard(bytes);
  const notes = [];
  const simulator = new Simulator(board, { onNote: (event) => notes.push(event) });
  const all = (behaviour) =>
    [...board.save.components.type.keys()].filter((part) => partOf(board, part).behaviour === behaviour);
  const lamps = () => {
    const states = simulator.netStates();
    return all('display').map((display) => states[inputNet(board, display)]);
  };
  return { simulator, notes, switches: all('switch'), lamps };
}

test('the counter shows 00 to 99 and starts again, with nothing in between', () => {
  const { simulator, lamps } = start(buildCounter());
  const segmentCodes = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
  const digit = (segments) => segmentCodes.indexOf(segments.reduce((code, on, bit) => code | (on << bit), 0));
  const shown = [];
  for (let tick = 0; tick < 102 * COUNTER_TICKS_PER_COUNT; tick++) {
    const lit = lamps();
    const value = `${digit(lit.slice(0, 7))}${digit(lit.slice(7))}`;
    if (value !== shown.at(-1)) shown.push(value);
    simulator.run(1);
  }
  expect(shown).toEqual(Array.from({ length: 103 }, (_, count) => String(count % 100).padStart(2, '0')));
});

test('the adder adds every pair of numbers', () => {
  const { simulator, switches, lamps } = start(buildAdder());
  for (let a = 0; a < 16; a++) {
    for (let b = 0; b < 16; b++) {
      switches.forEach((lever, index) => {
        simulator.set(lever, ((index % 2 ? b : a) >> (index >> 1)) % 2 === 1);
      });
      simulator.run(8);
      expect(lamps().reduce((sum, on, bit) => sum + (on << bit), 0)).toBe(a + b);
    }
  }
});

describe('the music box', () => {
  const played = (notes, since, on) =>
    notes
      .filter((event) => event.on === on)
      .map(({ tick, instrument, note }) => `${tick - since} ${instrument} ${note}`)
      .sort();
  const written = (loops, stepOf) =>
    loops
      .flatMap((loop) =>
        MUSIC_BOX_SCORE.map(
          (each) => `${loop * LOOP_TICKS + stepOf(each) * TICKS_PER_STEP} ${each.instrument} ${each.note}`,
        ),
      )
      .sort();

  test('plays its score, over and over', () => {
    const { simulator, notes } = start(buildMusicBox());
    simulator.run(FIRST_NOTE_TICK + 2 * LOOP_TICKS - 1);
    expect(played(notes, FIRST_NOTE_TICK, true)).toEqual(written([0, 1], ({ step }) => step));
    simulator.run(1);
    expect(played(notes, FIRST_NOTE_TICK, false)).toEqual(written([0, 1], ({ step, steps }) => step + steps));
  });

  test.each([TICKS_PER_STEP, 10, 500])('starts from the top after a stop of %i ticks', (stopTicks) => {
    for (let phase = 0; phase < TICKS_PER_STEP; phase++) {
      const { simulator, notes, switches } = start(buildMusicBox());
      simulator.run(100 + phase);
      simulator.set(switches[0], false);
      simulator.run(stopTicks);
      simulator.set(switches[0], true);
      simulator.run(FIRST_NOTE_TICK);
      expect(notes.filter(({ on }) => on).length).toBe(notes.splice(0).length / 2);
      const since = simulator.tick + 1;
      simulator.run(LOOP_TICKS);
      expect(played(notes, since, true)).toEqual(written([0], ({ step }) => step));
    }
  });
});

test('the examples pass their own data sets', () => {
  const runs = EXAMPLES.flatMap(({ build, dataSets }) => {
    const board = loadBoard(build());
    return Object.values(dataSets).map((csv) => runPlan(board, readerFor(board).read(csv()).plan));
  });
  expect(runs).toMatchObject([{ passed: 256, failed: 0, checksAnything: true }]);
});
