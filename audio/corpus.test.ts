import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DiskFolder } from '@/cli/sfz-folder';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { Engine } from './engine/engine';
import { packEvents } from './engine/events';
import { loadSamples, readInstrument } from './load-instrument';
import { readSong } from './midi-song';
import { centsFrom, rms } from './pitch.fixture';
import { cc, loadEngine, off, on, play, RATE, run } from './play.fixture';
import { renderSong } from './render-song';
import { decodeSample } from './samples/decode';
import { parseSfz } from './sfz/parse';

const read = (...path) => readFileSync(corpusPath('sfz', ...path));
const XYLOPHONE = 'playable/vcsl-xylophone/Xylophone/Xylophone - Medium Mallets.sfz';
const PIZZICATO = 'playable/vsco-pizzicato/046-Pizzicato Strings.sfz';

describe.skipIf(!hasCorpus)('real instruments', () => {
  const folder = new DiskFolder(corpusPath('sfz'));

  test('each has its known number of regions, and no opcode that we lack', async () => {
    const rows = read('REGIONS.tsv').toString().trim().split('\n').slice(1);
    const counted = [];
    for (const [file] of rows.map((row) => row.split('\t'))) {
      const { regions, unsupported } = await parseSfz(folder, file);
      counted.push([file, regions.length, ...unsupported].join('\t'));
    }
    expect(counted).toEqual(rows);
  });

  test('every probe matches sfizz, or liquidsfz where only that ran', async () => {
    const files = Object.fromEntries(
      ['dc', 'lo', 'ramp', 'smpl', 'st'].map((name) => [`${name}.wav`, read('probes', `${name}.wav`)]),
    );
    let reference;
    for (const probe of JSON.parse(read('probes/probes.json').toString())) {
      const events = probe.events.map(([frame, kind, number, value]) =>
        ({ n: on, f: off, c: cc })[kind](frame / RATE, number, value),
      );
      const { left, right } = await play(probe.sfz, events, { files, seconds: 1.5 });
      const channels = probe.channels === 'L' ? [left] : [left, right];
      const values = channels.flatMap((channel) => probe.seconds.map((time) => channel[Math.round(time * RATE)]));
      reference ??= values[0];
      const errors = (probe.sfizz ?? probe.liquidsfz).map((value, index) =>
        Math.abs(values[index] / reference - value),
      );
      expect.soft(Math.max(...errors), probe.name).toBeLessThan(0.02);
    }
  });

  test("the xylophone's notes are as loud as liquidsfz's, after one common gain", async () => {
    const song = readSong(read('probes/four-notes.mid'), RATE);
    const { audio } = await renderSong(folder, await readInstrument(folder, XYLOPHONE), song);
    const reference = await decodeSample(read('probes/vcsl-xylophone.liquidsfz.flac'));
    const decibels = song.events
      .filter(({ kind, value }) => kind === 0 && value)
      .map(({ frame }) => [audio, reference].map(({ channels }) => rms(channels[0].subarray(frame, frame + RATE / 4))))
      .map(([ours, theirs]) => 20 * Math.log10(ours / theirs));
    expect(decibels).toHaveLength(4);
    expect(Math.max(...decibels) - Math.min(...decibels)).toBeLessThan(0.5);
  });

  test.each([XYLOPHONE, PIZZICATO])('%s plays in tune', async (file) => {
    const { engine, warnings } = await loadEngine(folder, file, [on(0, 74, 100)]);
    expect(warnings).toEqual([]);
    expect(Math.abs(centsFrom(run(engine, 0.3).left, RATE, 74))).toBeLessThan(20);
  });

  test('every conformance file renders finite samples', async () => {
    const files = readdirSync(corpusPath('sfz/conformance'), { recursive: true }).filter((name) =>
      name.endsWith('.sfz'),
    );
    const engine = new Engine(RATE);
    const loaded = new Set();
    for (const file of files) {
      const instrument = await readInstrument(folder, `conformance/${file}`);
      engine.setPart(0, instrument);
      const regions = instrument.regions.filter(({ sample }) => !loaded.has(sample));
      await loadSamples(folder, regions, (path, sample) => loaded.add(path) && engine.addSample(path, sample));
      const keys = [36, 60, 61, 72];
      engine.schedule(packEvents(keys.flatMap((key) => [on(0, key, 100), cc(0.02, 1, key), off(0.05, key)])));
      const { left, right } = run(engine, 0.1);
      expect(left.every(Number.isFinite) && right.every(Number.isFinite), file).toBe(true);
    }
  }, 60_000);
});
