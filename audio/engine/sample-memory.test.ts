import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInstrument } from '@/audio/load-instrument';
import { memoryFolder, off, on, RATE, run } from '@/audio/play.fixture';
import { Engine } from './engine';
import { packEvents } from './events';
import { READY, SampleMemory } from './sample-memory';

const flat = (level, frames = RATE) => ({ channels: [new Float32Array(frames).fill(level)], sampleRate: RATE });

/** Key N plays the sample named N, and there is room for two. */
async function engineWith(...events) {
  const sfz = [1, 2, 3, 4].map((key) => `<region> key=${key} sample=${key}`).join('\n');
  const engine = new Engine(RATE, { memoryLimitBytes: 2 * 4 * RATE });
  engine.setPart(0, await readInstrument(memoryFolder({ 'a.sfz': sfz }), 'a.sfz'));
  engine.schedule(packEvents(events));
  return engine;
}

test('a note that is over before its sample comes is played then, at its full length', async () => {
  const engine = await engineWith(on(0.01, 1), off(0.11, 1), on(0, 2));
  expect(run(engine, 0.32).at(0.05)).toEqual([0]);
  expect(engine.takeWantedSamples()).toEqual(['1', '2']);
  engine.addSample('1', flat(1));
  engine.addSample('2', undefined);
  expect(run(engine, 0.3, 0.32 * RATE).left.findLastIndex((value) => value > 0.9999)).toBe(0.1 * RATE);
  expect(engine.voiceCount).toBe(0);
});

test('eviction spares a sounding sample, and an evicted one is asked for again', async () => {
  const engine = await engineWith(on(0, 1));
  engine.addSample('1', flat(1));
  run(engine, 0.08);
  engine.addSample('2', flat(2));
  expect(engine.addSample('3', flat(3))).toEqual(['2']);
  engine.schedule(packEvents([on(0, 3), on(0, 2)]));
  expect(run(engine, 0.08, 0.08 * RATE).at(0.05)).toEqual([4]);
  expect(engine.takeWantedSamples()).toEqual(['2']);
  expect(engine.addSample('2', flat(2))).toEqual([]);
  expect(run(engine, 0.08, 0.16 * RATE).at(0.05)).toEqual([6]);
});

test("a scheduled note's sample is evicted last", async () => {
  const engine = await engineWith(on(9, 1));
  expect([1, 2, 3, 4].flatMap((key) => engine.addSample(`${key}`, flat(key)))).toEqual(['2', '3']);
});

test('samples of any sizes stay whole and within the limit', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 900 }), { maxLength: 60, size: 'max' }), (sizes) => {
    const memory = new SampleMemory(4 * 2000);
    for (const [index, frames] of sizes.entries()) {
      memory.add(`${index}`, flat(index, frames), () => ({ sounding: new Set(), scheduled: new Set() }));
    }
    const held = sizes.map((_, index) => memory.named(`${index}`)).filter(({ state }) => state === READY);
    expect(held.reduce((sum, { frames }) => sum + frames, 0)).toBeLessThanOrEqual(2000);
    for (const { name, start, frames } of held) {
      expect(memory.floats.subarray(start, start + frames).every((value) => value === Number(name))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
