import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeMidi } from 'midi-file';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { wav } from '@/audio/play.fixture';
import { decodeSample } from '@/audio/samples/decode';
import { runCommand } from '@/testing/command';

const note = (deltaTime, noteNumber, velocity) => ({ deltaTime, type: 'noteOn', channel: 0, noteNumber, velocity });
const end = (deltaTime) => ({ deltaTime, type: 'endOfTrack', meta: true });
// A beat takes 0.5 s, and from the second one on 0.25 s. The last note is never released.
const SONG = Uint8Array.from(
  writeMidi({
    header: { format: 1, numTracks: 2, ticksPerBeat: 100 },
    tracks: [
      [{ deltaTime: 100, type: 'setTempo', meta: true, microsecondsPerBeat: 250_000 }, end(400)],
      [note(0, 60, 127), note(50, 60, 0), note(150, 60, 127), end(100)],
    ],
  }),
);
const FILES = {
  'Samples/Loud D#4.wav': wav(96_000, () => 2),
  'Programs/a.sfz': '<region> sample=..\\samples\\LOUD d#4.WAV effect1=3\r\n<region> key=1 sample=gone.wav',
  'Programs/mute.sfz': '<region> sample=gone.wav',
  'song.mid': SONG,
  'short.mid': SONG.subarray(0, -5),
};

let folder;
const at = (name) => join(folder, name);
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'backplane-sfz-'));
  for (const [name, content] of Object.entries(FILES)) {
    await mkdir(dirname(at(name)), { recursive: true });
    await writeFile(at(name), content);
  }
});
afterAll(() => rm(folder, { recursive: true }));

test('info finds a sample whose case differs, and warns of one that is missing', async () => {
  const { stdout } = await runCommand(['sfz', 'info', at('Programs/a.sfz'), '--json']);
  expect(JSON.parse(stdout)).toEqual({
    regions: 2,
    unsupported: ['effectN'],
    warnings: [expect.stringContaining('a.sfz:1: effect1'), expect.stringMatching(/a.sfz:2: .*gone.wav.* not found/)],
  });
});

test('no path leaves --root', async () => {
  const { stderr } = await runCommand(['sfz', 'info', at('Programs/a.sfz'), '--root', at('Programs')]);
  expect(stderr).toContain("is outside the instrument's folder");
});

test('render follows the tempo, ends a hanging note with its track, and does not normalise', async () => {
  await runCommand(['sfz', 'render', at('Programs/a.sfz'), at('song.mid'), at('out.wav')]);
  const { channels, sampleRate } = await decodeSample(await readFile(at('out.wav')));
  expect([channels.length, sampleRate]).toEqual([2, 48_000]);
  expect([0, 0.24, 0.3, 0.749, 0.75, 0.99, 1.1].map((time) => channels[1][Math.round(time * 48_000)])).toEqual([
    2, 2, 0, 0, 2, 2, 0,
  ]);
});

test('render refuses to write over one of its inputs, and names a sample that is cut short', async () => {
  const { stderr } = await runCommand(['sfz', 'render', at('Programs/a.sfz'), at('song.mid'), at('song.mid')]);
  expect(stderr).toContain('is also an input');
  await expect(decodeSample(FILES['Samples/Loud D#4.wav'].subarray(0, 600))).rejects.toThrow('cut short');
});

test.each([
  ['Programs/none.sfz', 'song.mid', 'none.sfz is not a file'],
  ['Programs/a.sfz', 'none.mid', 'none.mid is not a file'],
  ['song.mid', 'song.mid', 'is not an SFZ file'],
  ['Programs/a.sfz', 'Programs/a.sfz', 'not a standard MIDI file'],
  ['Programs/a.sfz', 'short.mid', 'cut short'],
  ['Programs/mute.sfz', 'song.mid', 'None of the samples'],
])('render of %s with %s fails and writes nothing', async (instrument, song, cause) => {
  const { code, stderr } = await runCommand(['sfz', 'render', at(instrument), at(song), at('never.wav')]);
  expect([code, existsSync(at('never.wav'))]).toEqual([1, false]);
  expect(stderr).toContain(cause);
});
