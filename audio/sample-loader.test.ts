import { expect, test } from 'vitest';
import { listedFolder, withEdits } from './folders';
import { readInstrument } from './load-instrument';
import { wav } from './play.fixture';
import { SampleLoader } from './sample-loader';

const SFZ = '<region> key=1 sample=A.WAV <region> key=2 hivel=64 sample=b.wav <region> key=2 lovel=65 sample=gone.wav';

async function setUp() {
  const folder = listedFolder(['a.wav', 'b.wav'], async () => wav(100, () => 1));
  const { regions } = await readInstrument(withEdits(folder, { 'a.sfz': SFZ }), 'a.sfz');
  const log = [];
  const loader = new SampleLoader((name, sample) => log.push(`${name} ${sample ? 'loaded' : 'failed'}`), {
    onProgress: (loaded, total) => log.push(`${loaded}/${total}`),
    onWarning: ({ message }) => log.push(message),
  });
  loader.register([0], folder, regions);
  const expectNote = async (key, velocity) => {
    loader.expectNote(0, key, velocity);
    await loader.settled();
    return log.splice(0);
  };
  return { loader, expectNote };
}

test('a note loads only its own layer, once, and again after an eviction', async () => {
  const { loader, expectNote } = await setUp();
  expect(await expectNote(2, 10)).toEqual(['0/1', '0:b.wav loaded', '1/1']);
  expect(await expectNote(2, 11)).toEqual([]);
  loader.forget(['0:b.wav']);
  expect(await expectNote(2, 11)).toContain('0:b.wav loaded');
});

test('a path in the wrong case is found, and a missing sample is a warning', async () => {
  const { expectNote } = await setUp();
  expect(await expectNote(1, 10)).toContain('0:A.WAV loaded');
  expect(await expectNote(2, 99)).toContain('sample "gone.wav" cannot be played: it was not found');
});
