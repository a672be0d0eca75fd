import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Engine } from './engine/engine';
import { EVENT, packEvents } from './engine/events';
import { loadSamples, notesOn, readInstrument, regionsForNotes } from './load-instrument';
import { encodeWav } from './samples/wav';

export const RATE = 48_000;

export const wav = (frames, valueAt, sampleRate = RATE) =>
  encodeWav({ channels: [Float32Array.from({ length: frames }, (_, frame) => valueAt(frame))], sampleRate });

/** dc.wav is two seconds at 1, which shows a voice's gain. Each frame of ramp.wav holds its own number. */
const STOCK_FILES = { 'dc.wav': wav(2 * RATE, () => 1), 'ramp.wav': wav(1000, (frame) => frame) };

export const DC = '<region> sample=dc.wav pitch_keytrack=0';

export const largestJump = (values) =>
  values.reduce((most, value, at) => Math.max(most, Math.abs(value - (values[at - 1] ?? value))), 0);
export const framesOf = (values, from, count) => [...values.subarray(from, from + count)].map(Math.round);

export function memoryFolder(files) {
  const all = new Map(Object.entries({ ...STOCK_FILES, ...files }));
  return {
    read: async (path) => {
      const content = all.get(path);
      return typeof content === 'string' ? new TextEncoder().encode(content) : content;
    },
  };
}

export const diskFolder = (root) => ({ read: (path) => readFile(join(root, path)).catch(() => undefined) });

const at = (seconds, kind, rest) => ({ frame: Math.round(seconds * RATE), kind, part: 0, ...rest });
export const on = (seconds, number, value = 127, source = 0) => at(seconds, EVENT.noteOn, { number, value, source });
export const off = (seconds, number, source = 0) => at(seconds, EVENT.noteOff, { number, source });
export const cc = (seconds, number, value) => at(seconds, EVENT.controller, { number, value });
export const bend = (seconds, value) => at(seconds, EVENT.bend, { value });
/** A key every 0.2 s, each held for 0.1 s. */
export const strikes = (...keys) => keys.flatMap((key, index) => [on(index / 5, key), off(index / 5 + 0.1, key)]);

export async function loadEngine(folder, file, events, engine = new Engine(RATE)) {
  const instrument = await readInstrument(folder, file);
  engine.setPart(0, instrument);
  const regions = regionsForNotes(instrument.regions, notesOn(0, events));
  const warnings = await loadSamples(folder, regions, (path, sample) => engine.addSample(path, sample));
  engine.schedule(packEvents(events));
  return { engine, warnings };
}

export function run(engine, seconds, firstFrame = 0) {
  const [left, right] = [0, 1].map(() => new Float32Array(128 * Math.ceil((seconds * RATE) / 128)));
  for (let frame = 0; frame < left.length; frame += 128) {
    engine.render(firstFrame + frame, left.subarray(frame), right.subarray(frame));
  }
  return {
    left,
    right,
    /** The left channel at these times, to three decimals. */
    at: (...times) => times.map((time) => Math.round(1000 * left[Math.round(time * RATE)]) / 1000 + 0),
    between: (from, to) => left.subarray(Math.round(from * RATE), Math.round(to * RATE)),
  };
}

export async function play(sfz, events, { seconds = 1, files = {}, limit = false } = {}) {
  const { engine } = await loadEngine(
    memoryFolder({ ...files, 'a.sfz': sfz }),
    'a.sfz',
    events,
    new Engine(RATE, { limit }),
  );
  return { engine, ...run(engine, seconds) };
}
