import fc from 'fast-check';
import { expect, test } from 'vitest';
import { control, lift, midiOf, note, program, strike, tempo } from './midi.fixture';
import { readNotes } from './song-notes';

const notesOf = (...file) => readNotes(midiOf(...file)).notes;
const spans = (...file) => notesOf(...file).map((each) => [each.note, each.startSeconds, each.endSeconds]);

test('programs, channel 10, velocity and volume choose the sound', () => {
  const { notes, leftOut } = readNotes(
    midiOf([
      [...note(0, 10, 60, 33), program(20, 10), ...note(20, 10, 61), control(40, 7, 50), ...note(40, 10, 62, 80)],
      [program(0, 16, 9), ...note(50, 10, 42, 127, 9), ...note(60, 10, 5, 127, 9)],
      [[0, { type: 'pitchBend', channel: 0, value: 100 }]],
    ]),
  );
  expect(notes.map(({ instrument, name, note, velocity }) => [instrument, name, note, velocity])).toEqual([
    ['Tung.AcousticGrandPiano', 'C4', 60, 33],
    ['Tung.MusicBox', 'C#4', 61, 100],
    ['Tung.MusicBox', 'D4', 62, 40],
    ['Tung.Drums.ClosedHiHat', expect.stringMatching(/^Closed/), undefined, 127],
  ]);
  expect(leftOut).toEqual({ pitchBends: 1, unknownDrums: 1 });
});

test('a note that fades in from silence is kept, and one on a muted channel is not', () => {
  const track = [control(0, 7, 0), ...note(0, 100, 60), ...note(200, 100, 62), control(250, 7, 90)];
  expect(notesOf([track])).toMatchObject([{ note: 62, velocity: 90 }]);
});

test('tempo changes in one track time the others, but not SMPTE time', () => {
  const tracks = [[tempo(1000, 250_000)], note(500, 1500, 60)];
  expect(spans(tracks)).toEqual([[60, 0.5, 1.5]]);
  expect(spans(tracks, { framesPerSecond: 25, ticksPerFrame: 40 })).toEqual([[60, 0.5, 2]]);
  expect(spans([note(3000, 1, 60)], { framesPerSecond: 29, ticksPerFrame: 100 })[0][1]).toBeCloseTo(1.001, 4);
});

test("the pedal holds its own channel's notes until it is lifted, or the key is struck again", () => {
  const pedal = [control(0, 64, 127), control(900, 64, 0)];
  const notes = [note(0, 100, 60), note(100, 100, 64), note(200, 100, 67, 100, 1), note(500, 500, 60)];
  expect(spans([[...pedal, ...notes.flat()]])).toEqual([
    [60, 0, 0.5],
    [64, 0.1, 0.9],
    [67, 0.2, 0.3],
    [60, 0.5, 1],
  ]);
});

test('repeats and overlaps of one key stay separate notes, whichever event comes first', () => {
  expect(
    spans([[strike(0, 60), strike(100, 60), lift(100, 60), strike(150, 60), lift(200, 60), strike(300, 60, 0)]]),
  ).toEqual([
    [60, 0, 0.1],
    [60, 0.1, 0.2],
    [60, 0.15, 0.3],
  ]);
});

test('a note with no note-off ends when it is struck again, at "all notes off", or with its track', () => {
  const forgetful = [strike(0, 60), ...note(100, 100, 60), strike(200, 62), control(300, 123, 0), strike(400, 64)];
  expect(spans([[...forgetful, control(500, 1, 0)], note(900, 100, 70)])).toEqual([
    [60, 0, 0.1],
    [60, 0.1, 0.2],
    [62, 0.2, 0.3],
    [64, 0.4, 0.5],
    [70, 0.9, 1],
  ]);
});

test('running status, a padded track and a foreign chunk give the notes of a clean file', () => {
  const chunk = (name, bytes) => [...Buffer.from(name), 0, 0, 0, bytes.length, ...bytes];
  const track = [0, 0x90, 60, 100, 100, 60, 0, 0, 62, 100, 100, 62, 0, 0, 0xff, 0x2f, 0, 0, 0];
  const file = [chunk('MThd', [0, 0, 0, 1, 1, 244]), chunk('XFIH', [1, 2, 3]), chunk('MTrk', track), 0x1a].flat();
  expect(readNotes(Uint8Array.from(file)).notes).toEqual(notesOf([[...note(0, 100, 60), ...note(100, 100, 62)]]));
});

test('the tracks of format 2 play one after the other', () => {
  expect(spans([note(0, 100, 60), note(0, 200, 62)], { format: 2, ticksPerBeat: 500 })).toEqual([
    [60, 0, 0.1],
    [62, 0.1, expect.closeTo(0.3)],
  ]);
});

test('a file that is cut anywhere is refused', () => {
  const whole = midiOf([note(0, 100, 60), note(0, 100, 62)]);
  expect(() => readNotes(whole.subarray(0, 0))).toThrow('it is empty');
  for (let length = 4; length < whole.length; length++) {
    expect(() => readNotes(whole.subarray(0, length))).toThrow('it is cut short');
  }
});

test('a damaged file gives playable notes or a cause', () => {
  const whole = midiOf([
    [tempo(0, 400_000)],
    [program(0, 5), ...note(0, 100, 60), control(5, 64, 127), ...note(50, 9, 38, 9, 9)],
  ]);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(damage, (changes) => {
      const bytes = whole.slice();
      for (const [at, value] of changes) bytes[at] = value;
      let notes = [];
      try {
        ({ notes } = readNotes(bytes));
      } catch (error) {
        expect(error.message).toMatch(/^its? /);
      }
      for (const { startSeconds, endSeconds, note = 0, velocity } of notes) {
        expect(startSeconds >= 0 && endSeconds >= startSeconds && note < 128 && velocity >= 1 && velocity < 128).toBe(
          true,
        );
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
