import { Engine } from './engine/engine';
import { ANY, EVENT, packEvents } from './engine/events';
import { BLOCK_FRAMES } from './engine/layout';
import { loadSamples, regionsForKeys } from './load-instrument';
import type { Song } from './midi-song';
import type { Sample } from './samples/sample';
import type { InstrumentFolder } from './sfz/paths';
import type { Instrument } from './sfz/region';
import type { Warning } from './sfz/warnings';

export const RENDER_SAMPLE_RATE = 48_000;
const MAX_SONG_MINUTES = 60;
/** An instrument can make a note that never ends. */
const MAX_TAIL_SECONDS = 60;

/** Plays a song on one instrument, until its last sound has died away. Loads only the samples of the song's keys. */
export async function renderSong(
  folder: InstrumentFolder,
  instrument: Instrument,
  song: Song,
): Promise<{ audio: Sample; warnings: Warning[]; loadedSamples: number }> {
  if (song.frames > MAX_SONG_MINUTES * 60 * RENDER_SAMPLE_RATE) {
    throw new Error(`The song is longer than ${MAX_SONG_MINUTES} minutes.`);
  }
  const engine = new Engine(RENDER_SAMPLE_RATE);
  const notes = song.events.filter(({ kind }) => kind === EVENT.noteOn);
  for (const part of new Set(notes.map(({ part = 0 }) => part))) engine.setPart(part, instrument);
  const regions = regionsForKeys(instrument.regions, [...new Set(notes.map(({ number = ANY }) => number))]);
  let loadedSamples = 0;
  const warnings = await loadSamples(folder, regions, (path, sample) => {
    engine.addSample(path, sample);
    loadedSamples++;
  });
  engine.schedule(packEvents(song.events));

  const limit = song.frames + MAX_TAIL_SECONDS * RENDER_SAMPLE_RATE;
  const left = new Float32Array(limit + BLOCK_FRAMES);
  const right = new Float32Array(left.length);
  let frame = 0;
  for (; frame <= song.frames || (engine.voiceCount > 0 && frame < limit); frame += BLOCK_FRAMES) {
    engine.render(frame, left.subarray(frame), right.subarray(frame));
  }
  const channels = [left.subarray(0, frame), right.subarray(0, frame)];
  return { audio: { channels, sampleRate: RENDER_SAMPLE_RATE }, warnings, loadedSamples };
}
