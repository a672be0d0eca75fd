import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { buildMusicBox } from '@/circuit/examples/music-box';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { MAX_NOTES_AT_ONCE, MAX_NOTES_PER_SECOND } from './note-gate';
import { findPanel } from './panel';
import { Playback } from './playback';

/** Plays a board on a clock that the test moves. Reading the clock takes a little time, so that every slice ends. */
function play(bytes, speed, msPerReading = 2 ** -7) {
  const board = loadBoard(bytes);
  const panel = findPanel(board, layOut(board));
  const reports = [];
  let ms = 0;
  let states;
  const playback = new Playback(board, panel, speed, {
    nowMs: () => (ms += msPerReading),
    report: (each) => reports.push(each),
  });
  const send = (...commands) => {
    for (const command of commands) {
      playback.obey(typeof command === 'string' ? { type: command } : command);
      playback.advance();
    }
  };
  return {
    reports,
    send,
    wait(durationMs) {
      for (const endMs = ms + durationMs; ms < endMs; ms += 5) playback.advance();
      playback.advance();
    },
    look() {
      send('wantFrame');
      const frame = reports.findLast(({ type }) => type === 'frame');
      states = frame.states ?? states;
      const values = (items) => items.map(({ slot }) => states[slot]);
      return { ...frame, controls: values(panel.controls), displays: values(panel.displays) };
    },
    notes: () => reports.flatMap(({ type, notes }) => (type === 'notes' ? notes : [])),
  };
}

/** Control 0, a button, is the display's low bit and holds a Singer. Control 1, a switch saved on, is its high bit. */
function buttonBoard() {
  const board = new BoardBuilder(6, 6);
  const toggle = board.add('Switch', 3, 0, { on: true });
  const button = board.add('Button', 1, 0);
  const display = board.add('StandingDisplay', 2, 3, { inputs: 2 });
  board.wire(display.input(0), button.output, board.add('Singer', 4, 3).input());
  board.wire(toggle.output, display.input(1));
  return board.toBytes();
}

const set = (control, on) => ({ type: 'set', control, on });
const listen = { type: 'listen', on: true };

test('runs at its speed whether or not frames are asked for, and reports the rate', () => {
  const { send, wait, look, reports } = play(buttonBoard(), 30);
  send('play');
  wait(10_010);
  expect(reports.filter(({ type }) => type === 'frame')).toEqual([]);
  expect(look()).toMatchObject({ tick: 300, playing: true, achievedTicksPerSecond: expect.closeTo(30, 0) });
});

test('sends states only when they have changed', () => {
  const { send, look } = play(buttonBoard(), 30);
  expect(look().states).toBeDefined();
  send('step');
  expect(look()).toMatchObject({ tick: 1, states: undefined });
});

test('unlimited speed stops for commands, and runs no tick after a pause', () => {
  const { send, wait, look } = play(buttonBoard(), Infinity);
  send('play', 'pause');
  const { tick } = look();
  wait(100);
  expect(tick).toBeGreaterThan(1000);
  expect(look()).toMatchObject({ tick, playing: false });
});

test('the quickest click on a button lasts exactly one tick', () => {
  const { send, look } = play(buttonBoard(), 30);
  send(set(0, true), set(0, false));
  expect(look()).toMatchObject({ controls: [1, 1], displays: [2] });
  send('step');
  expect(look()).toMatchObject({ controls: [0, 1], displays: [3] });
  send('step');
  expect(look().displays).toEqual([2]);

  const fast = play(buttonBoard(), 10_000);
  fast.send(listen, set(0, true), set(0, false), 'play');
  fast.wait(20);
  expect(fast.notes().map(({ tick, on }) => [tick, on])).toEqual([
    [1, true],
    [2, false],
  ]);
});

test('reset puts the controls back as they were saved', () => {
  const { send, look } = play(buttonBoard(), 30);
  send(set(1, false), set(0, true), 'step', 'reset');
  expect(look()).toMatchObject({ tick: 0, controls: [0, 1], displays: [2] });
});

test('a step auditions a note, and playing on starts it again while it is held', () => {
  const { send, reports } = play(buttonBoard(), 30);
  send(listen, set(0, true), 'step', 'play');
  expect(reports.map(({ type }) => type)).toEqual(['silence', 'audition', 'silence', 'pulse', 'notes']);
});

test('whatever a visitor does, a stopped tune leaves no note sounding', () => {
  const speeds = [1, 30, 900].map((speed) => ({ type: 'speed', speed }));
  const command = fc.constantFrom('play', 'pause', 'step', 'reset', listen, { type: 'listen', on: false }, ...speeds);
  const musicBox = buildMusicBox();
  fc.assert(
    fc.property(fc.array(fc.tuple(command, fc.nat(900))), (script) => {
      const { send, wait, reports } = play(musicBox, 30);
      send(listen, 'play');
      for (const [each, waitMs] of script) {
        send(each);
        wait(waitMs);
      }
      send(set(0, false));
      wait(30_000);
      const sounding = new Set();
      for (const { type, notes = [] } of reports) {
        if (type === 'silence') sounding.clear();
        if (type !== 'notes') continue;
        for (const { component, on } of notes) {
          expect(sounding.has(component)).toBe(!on);
          sounding[on ? 'add' : 'delete'](component);
        }
      }
      expect([...sounding]).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a very fast tune is thinned out, and unlimited speed is silent', () => {
  const fast = play(buildMusicBox(), 10_000);
  fast.send(listen, 'play');
  fast.wait(2000);
  const started = fast.notes().filter(({ on }) => on).length;
  expect(started).toBeGreaterThan(MAX_NOTES_PER_SECOND);
  expect(started).toBeLessThan(MAX_NOTES_AT_ONCE + 2.01 * MAX_NOTES_PER_SECOND);

  const unlimited = play(buttonBoard(), Infinity);
  unlimited.send(listen, set(0, true), 'play');
  expect(unlimited.notes()).toEqual([]);
});

test('with reduced flashing a fast board changes twice a second at most, but controls and a pause show at once', () => {
  const board = new BoardBuilder(9, 9);
  const clock = board.add('Inverter', 1, 1);
  board.wire(clock.output, clock.input(), board.add('StandingDisplay', 4, 4).input());
  board.add('Switch', 7, 1);
  const { send, wait, look } = play(board.toBytes(), 30);
  const changesIn = (seconds) => {
    const shown = Array.from({ length: 50 * seconds }, () => {
      wait(20);
      return look().displays[0];
    });
    return shown.filter((value, frame) => frame > 0 && value !== shown[frame - 1]).length;
  };
  send('play');
  expect(changesIn(2)).toBeGreaterThan(50);
  send({ type: 'reduceFlashing', on: true });
  expect(changesIn(4)).toBeOneOf([6, 7, 8]);
  send({ type: 'set', control: 0, on: true });
  expect(look().controls).toEqual([1]);
  for (const command of ['pause', 'step', 'step']) {
    send(command);
    const { tick, displays } = look();
    expect(displays).toEqual([tick % 2]);
  }
});

test('a long seek reports its progress, and ends at a pause', () => {
  const { send, wait, look } = play(buildMusicBox(), 30, 200);
  look();
  send({ type: 'seek', tick: 1e14 });
  expect(look()).toMatchObject({ playing: true, seeking: { fromTick: 0, toTick: 1e14 } });
  send('pause');
  const { tick } = look();
  wait(1000);
  send('stepBack');
  while (look().seeking) wait(1);
  expect(look()).toMatchObject({ tick: tick - 1, lastTick: tick, playing: false, controls: [1] });
});

test('playing on after a step back repeats the recorded inputs', () => {
  const { send, look } = play(buttonBoard(), 30);
  send('step', { type: 'toggle', control: 1 }, 'step', 'stepBack', 'stepBack');
  expect(look()).toMatchObject({ tick: 0, lastTick: 2, controls: [0, 1], displays: [2] });
  send('step', 'step');
  expect(look()).toMatchObject({ tick: 2, controls: [0, 0], displays: [0] });
});

test('what is done during a seek happens at its end, which a quick pause does not cut short', () => {
  const builder = new BoardBuilder(3, 3);
  const clock = builder.add('Inverter', 0, 0);
  builder.wire(clock.output, clock.input());
  builder.add('Switch', 2, 2);
  const { send, wait, look } = play(builder.toBytes(), 30, 5);
  look();
  send({ type: 'seek', tick: 4e5 }, set(0, true), 'play', 'pause');
  expect(look().seeking).toBeDefined();
  while (look().seeking) wait(1);
  expect(look()).toMatchObject({ tick: 4e5, playing: false, controls: [1] });
  send('reset', { type: 'seek', tick: 4e5 }, 'play');
  while (look().seeking) wait(1);
  expect(look().playing).toBe(true);
  expect(look().tick).toBeGreaterThanOrEqual(4e5);
});
