import { expect, test } from 'vitest';
import { EVENT } from '@/audio/engine/events';
import { control, midiOf, note, program } from '@/audio/midi.fixture';
import { readSong } from '@/audio/midi-song';
import { arrangeGeneralMidi, songFrom } from './arrange';

const songOf = (...events) => readSong(midiOf([events]), 1000);
const ofKind = ({ events }, kind) => events.filter((event) => event.kind === kind);

test('each note plays the program that its channel has then, and channel 10 plays drums', () => {
  const { song, files } = arrangeGeneralMidi(
    songOf(
      control(0, 7, 50),
      ...note(0, 900, 60),
      program(500, 73),
      ...note(500, 100, 62),
      ...note(600, 100, 64, 100, 1),
      program(0, 73, 9),
      ...note(700, 100, 38, 100, 9),
    ),
  );
  const notes = ofKind(song, EVENT.noteOn);
  expect(notes.map(({ part }) => files[part])).toEqual([
    'AcousticGrandPiano.sfz',
    'Flute.sfz',
    'AcousticGrandPiano.sfz',
    'Drums.sfz',
  ]);
  // The piano's note ends after its channel has become a flute, and the channel's volume holds for both.
  expect(song.events).toContainEqual(expect.objectContaining({ frame: 900, number: 60, part: notes[0].part }));
  const quieter = ofKind(song, EVENT.controller).filter(({ number }) => number === 7);
  expect(quieter.map(({ part }) => part)).toEqual([notes[0].part, notes[1].part]);
});

test('a song that starts in the middle keeps the controllers from before, and none of the notes', () => {
  const rest = songFrom(songOf(control(100, 7, 50), ...note(200, 100, 60), ...note(800, 100, 62)), 500);
  expect(rest.frames).toBe(400);
  expect(ofKind(rest, EVENT.controller)).toContainEqual(expect.objectContaining({ frame: 0, number: 7, value: 50 }));
  expect(ofKind(rest, EVENT.noteOn)).toMatchObject([{ frame: 300, number: 62 }]);
});

test('of the moves that are skipped, only the last of each controller is made', () => {
  const rest = songFrom(
    songOf(control(100, 64, 127), control(200, 64, 0), control(300, 64, 100), ...note(800, 9, 62)),
    500,
  );
  expect(rest.events.filter(({ frame, number }) => frame === 0 && number === 64)).toMatchObject([{ value: 100 }]);
});
