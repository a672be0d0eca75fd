import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { midiOf, note, program, tempo } from '@/audio/midi.fixture';
import { centsFrom } from '@/audio/pitch.fixture';
import { decodeSample } from '@/audio/samples/decode';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { buildMusicBox } from '@/circuit/examples/music-box';
import { FIRST_NOTE_TICK, LOOP_TICKS, MUSIC_BOX_SCORE, TICKS_PER_STEP } from '@/circuit/examples/music-box-score';
import { runCommand } from '@/testing/command';

let folder;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'backplane-music-'));
});
afterAll(() => rm(folder, { recursive: true }));

async function saved(name, bytes) {
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

async function record(file, ticks, ...options) {
  const out = `${file}.wav`;
  const { stdout, stderr } = await runCommand(['board', 'record', file, out, `--ticks=${ticks}`, '--json', ...options]);
  expect(stdout, stderr).not.toBe('');
  const { channels, sampleRate } = await decodeSample(await readFile(out));
  const stretch = (from, seconds) =>
    channels[0].subarray(Math.max(0, Math.round(from * sampleRate)), Math.round((from + seconds) * sampleRate));
  return { ...JSON.parse(stdout), stderr, samples: channels[0], sampleRate, stretch };
}

/** When, from 0.1 s before `near`, the sound first gets clearly brighter than it was. Old notes only grow duller. */
function onsetNear(near, { stretch, sampleRate }) {
  const edges = (samples) => samples.slice(1).map((value, at) => Math.abs(value - samples[at]));
  const before = Math.max(...edges(stretch(near - 0.15, 0.05)));
  return near - 0.1 + edges(stretch(near - 0.1, 0.2)).findIndex((edge) => edge > 1.2 * before) / sampleRate;
}

test.concurrent('a MIDI file turned into a board and recorded has its pitches, and its times within one tick', async () => {
  // The tempo doubles at 2 s. There is a repeated note, an overlap, a second program and a drum.
  const piano = [note(203, 300, 72), note(717, 490, 76), note(1207, 400, 76), note(1411, 500, 83), note(2600, 600, 67)];
  const song = midiOf([
    [tempo(2000, 250_000)],
    piano.flat(),
    [program(0, 11, 1), ...note(3666, 800, 81, 110, 1), ...note(5000, 10, 37, 127, 9)],
  ]);
  const board = join(folder, 'song.partialworld');
  const made = await runCommand(['board', 'from-midi', await saved('song.mid', song), board, '--json']);
  const { ticks } = JSON.parse(made.stdout);
  const recording = await record(board, ticks);
  const { stretch, sampleRate, notes, ticksPerSecond } = recording;
  expect({ notes, ticksPerSecond }).toEqual({ notes: 7, ticksPerSecond: 100 });

  for (const [seconds, key] of [
    [0.203, 72],
    [0.717, 76],
    [1.207, 76],
    [1.411, 83],
    [2.3, 67],
    [2.833, 81],
  ]) {
    expect(Math.abs(centsFrom(stretch(seconds + 0.03, 0.15), sampleRate, key)), `${key}`).toBeLessThan(20);
    const onset = onsetNear(seconds, recording);
    expect(Math.abs(onset - seconds), `${key} at ${seconds}`).toBeLessThanOrEqual(1 / ticksPerSecond);
  }
  const drum = onsetNear(3.5, recording);
  expect(Math.abs(drum - 3.5)).toBeLessThanOrEqual(1 / ticksPerSecond);
});

test.concurrent('the music box records its tune at 30 ticks a second', async () => {
  const { stretch, sampleRate } = await record(await saved('box', buildMusicBox()), FIRST_NOTE_TICK + LOOP_TICKS);
  const pitched = MUSIC_BOX_SCORE.filter(({ note }) => note !== undefined);
  expect(pitched).toHaveLength(46);
  for (const { name, note, step } of pitched) {
    const due = (FIRST_NOTE_TICK + step * TICKS_PER_STEP) / 30;
    expect(Math.abs(centsFrom(stretch(due + 0.1, 0.3), sampleRate, note)), `${name}, ${step}`).toBeLessThan(25);
  }
});

test.concurrent('500 Singers of an unknown instrument start with a switch, fall back and do not clip', async () => {
  const builder = new BoardBuilder(501, 1);
  const { output } = builder.add('Switch', 0, 0);
  for (let x = 1; x <= 500; x++) {
    builder.wire(output, builder.add('Singer', x, 0, { instrument: 'Mod.Kazoo', velocity: 127 }).input());
  }
  const result = await record(await saved('choir', builder.toBytes()), 20, '--set=2=on@10', '--speed=20');
  expect(result).toMatchObject({
    notes: 500,
    unknownInstruments: ['Mod.Kazoo'],
    stderr: expect.stringMatching(/Kazoo/),
  });
  expect(result.samples.findIndex(Boolean) / result.sampleRate).toBeCloseTo(0.5, 2);
  const peak = result.samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  expect(peak).toSatisfy((level) => level > 0.5 && level < 0.99);
});

test.concurrent('a damaged song is refused with its cause, and nothing is written', async () => {
  const [cut, out] = [await saved('cut.mid', midiOf([note(0, 9, 60)]).slice(0, -6)), join(folder, 'none')];
  const { code, stderr } = await runCommand(['board', 'from-midi', cut, out]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('cut.mid cannot become a board: it is cut short.')]);
  await expect(readFile(out)).rejects.toThrow('ENOENT');
});
