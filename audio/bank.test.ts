import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeInstrumentBank } from '@/build/instrument-bank';
import { DRUM_KIT_FILE, DRUMS, findInstrument, PROGRAMS, WAVES } from './bank';
import { Engine } from './engine/engine';
import { BANK_FOLDER } from './generated-files';
import { readInstrument, regionsForNotes } from './load-instrument';
import { centsFrom, rms } from './pitch.fixture';
import { diskFolder, loadEngine, off, on, RATE, run } from './play.fixture';

describe('ids', () => {
  test('follow General MIDI, and each finds its own instrument', () => {
    expect([PROGRAMS[0].id, PROGRAMS[126].id, PROGRAMS.length]).toEqual([
      'Tung.AcousticGrandPiano',
      'Tung.Applause',
      128,
    ]);
    expect(DRUMS.at(-1)).toMatchObject({ id: 'Tung.Drums.OpenTriangle', key: 81 });
    for (const each of [...PROGRAMS, ...WAVES, ...DRUMS])
      expect(findInstrument({ instrument: each.id }).instrument).toBe(each);
  });

  test.each([
    [{ instrument: 'tung.music_box', note: 72 }, 'Tung.MusicBox', 72, true],
    [{ instrument: 'Tung.Lead2', note: 0 }, 'Tung.Lead2Sawtooth', 0, true],
    [{ instrument: 'Tung.Drums.Closed Hi-hat' }, 'Tung.Drums.ClosedHiHat', 42, true],
    [{ instrument: 'Mod.Kazoo', note: 50 }, 'Tung.AcousticGrandPiano', 50, false],
    [{ instrument: 'constructor' }, 'Tung.Drums.AcousticSnare', 38, false],
  ])('%o plays %s', (sound, id, key, isKnown) => {
    expect(findInstrument(sound)).toMatchObject({ instrument: { id }, key, isKnown });
  });
});

describe('the built bank', () => {
  let generated;
  let folder;
  beforeAll(async () => {
    generated = await mkdtemp(join(tmpdir(), 'backplane-bank-'));
    await writeInstrumentBank(generated);
    folder = diskFolder(join(generated, BANK_FOLDER));
  });
  afterAll(() => rm(generated, { recursive: true }));

  test('has every note of every instrument, and parses without a warning', async () => {
    for (const { file } of [...PROGRAMS, ...WAVES]) {
      const { regions, warnings } = await readInstrument(folder, file);
      expect(warnings, file).toEqual([]);
      const silentKeys = [...Array(128).keys()].filter(
        (key) => regionsForNotes(regions, [{ key, velocity: 100 }]).length === 0,
      );
      expect.soft(silentKeys, file).toEqual([]);
    }
  });

  test('every instrument sounds, and those with a plain pitch are in tune', async () => {
    const unpitched = /^(percussive|soundEffects)|Bells|Harmonics|Noise/;
    const errors = [];
    const engine = new Engine(RATE);
    for (const { file, family, name } of [...PROGRAMS, ...WAVES]) {
      const { warnings } = await loadEngine(folder, file, [on(0, 62, 100)], engine);
      const sound = run(engine, 0.5).between(0.1, 0.5);
      expect(warnings).toEqual([]);
      expect.soft(rms(sound), name).toBeGreaterThan(1e-4);
      if (unpitched.test(family + name)) continue;
      errors.push(Math.abs(centsFrom(sound, RATE, 62)));
      expect.soft(errors.at(-1), name).toBeLessThanOrEqual(25);
    }
    expect(errors.sort((a, b) => a - b)[errors.length >> 1]).toBeLessThanOrEqual(3);
  });

  test('every drum sounds when it is struck for a millisecond', async () => {
    const strikes = DRUMS.flatMap(({ key }, index) => [on(index, key, 100), off(index + 0.001, key)]);
    const { between } = run((await loadEngine(folder, DRUM_KIT_FILE, strikes)).engine, DRUMS.length);
    expect(DRUMS.filter((_, index) => rms(between(index, index + 0.1)) < 0.002)).toEqual([]);
  });
});
