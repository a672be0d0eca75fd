// Runs in the page: uses the sampler as a Tone.js user would, mostly on an instrument in memory.
import * as Tone from 'tone';
import { EVENT } from '@/audio/engine/events';
import { listedFolder } from '@/audio/folders';
import { bankFolder } from '@/audio/generated-files';
import { centsFrom, rms } from '@/audio/pitch.fixture';
import { renderWavInWorker } from '@/audio/render-in-worker';
import { decodeWav, encodeWav } from '@/audio/samples/wav';
import { SfzSampler } from '@/audio/sfz-sampler';

const RATE = 48_000;
const SAMPLE_BYTES = 4 * RATE;
const KEYS = [60, 62, 64];
const SFZ = KEYS.map((key) => `<region> key=${key} sample=${key}.wav loop_mode=loop_continuous`).join('\n');

/** Each key's sample is one second at a level of a hundredth of its number. */
function instrument() {
  const reads = [];
  const folder = listedFolder(['a.sfz', ...KEYS.map((key) => `${key}.wav`)], async (path) => {
    if (path === 'a.sfz') return new TextEncoder().encode(SFZ);
    reads.push(path);
    await new Promise((resolve) => setTimeout(resolve, 50));
    return encodeWav({ channels: [new Float32Array(RATE).fill(Number.parseInt(path, 10) / 100)], sampleRate: RATE });
  });
  return { folder, reads };
}

const levelsAt = (channel, ...times) => times.map((time) => Math.round(100 * channel[time * RATE]));

export async function onTransport() {
  const play = async ({ transport }) => {
    const sampler = new SfzSampler().toDestination();
    await sampler.load(bankFolder, 'Waves.Sine.sfz');
    transport.schedule((time) => sampler.triggerAttackRelease('A4', 0.25, time), 0.25);
    transport.schedule((time) => sampler.triggerAttackRelease(523.25, '8n', time), 1);
    transport.start(0);
  };
  const melody = (await Tone.Offline(play, 1.25, 2, RATE)).getChannelData(0);
  return {
    firstFrame: melody.findIndex((value) => value !== 0),
    cents: [centsFrom(melody.slice(12_000, 24_000), RATE, 69), centsFrom(melody.slice(48_000), RATE, 72)],
    levelBetween: rms(melody.slice(30_000, 48_000)),
  };
}

export async function syncedAndEdited(preloadBytes) {
  const { folder, reads } = instrument();
  const play = async ({ transport }) => {
    const sampler = new SfzSampler({ preloadBytes, volume: 20 * Math.log10(0.5) }).toDestination().sync();
    await sampler.load(folder, 'a.sfz');
    await sampler.reload({ 'a.sfz': `<global> amplitude=200 ${SFZ}` });
    sampler.triggerAttackRelease('C4', 0.125, 0).triggerAttack('E4', 0.25).setController(64, 127, 0.25);
    transport.start(0.25).stop(0.75);
  };
  const channel = (await Tone.Offline(play, 1, 2, RATE)).getChannelData(0);
  return { levels: levelsAt(channel, 0.125, 0.3125, 0.4375, 0.625, 0.875), reads: reads.sort() };
}

/** Plays each note as soon as the one before has died, with room for one sample. */
export async function liveOnDemand(...notes) {
  await Tone.start();
  const { folder, reads } = instrument();
  const sampler = new SfzSampler({ preloadBytes: 0, memoryLimitBytes: SAMPLE_BYTES }).toDestination();
  await sampler.load(folder, 'a.sfz');
  const until = async (count) => {
    for (;;) {
      const sounding = await sampler.sounding();
      if (sounding.length === count) return sounding;
    }
  };
  const regions = [];
  for (const note of notes) {
    sampler.triggerAttack(note, sampler.immediate());
    regions.push((await until(1))[0].region);
    sampler.releaseAll();
    await until(0);
  }
  return { regions, reads, afterDispose: await sampler.dispose().sounding() };
}

export async function renderedInWorker() {
  const note = { frame: RATE / 4, kind: EVENT.noteOn, part: 0, number: 62, value: 127 };
  const song = {
    events: [note, { ...note, frame: RATE / 2 - 2400, number: 64 }, { frame: RATE / 2, kind: EVENT.noteOff }],
    frames: RATE,
  };
  const { wav } = await renderWavInWorker(instrument().folder, 'a.sfz', song);
  return levelsAt(decodeWav(new Uint8Array(await wav.arrayBuffer())).channels[0], 0.125, 0.375, 0.484375, 0.75);
}
