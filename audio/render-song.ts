import { Engine } from './engine/engine';
import { EVENT, packEvents } from './engine/events';
import { BLOCK_FRAMES } from './engine/layout';
import { loadSamples, notesOn, regionsForNotes } from './load-instrument';
import { channelsOf, type Song } from './midi-song';
import type { Sample } from './samples/sample';
import type { InstrumentFolder } from './sfz/paths';
import type { Instrument } from './sfz/region';
import type { Warning } from './sfz/warnings';

export const RENDER_SAMPLE_RATE = 48_000;
const MAX_SONG_MINUTES = 60;
/** An instrument can make a note that never ends. */
const MAX_TAIL_SECONDS = 60;
const PROGRESS_FRAMES = 1024 * BLOCK_FRAMES;

/** Told how much is done, from 0 to 1. */
export type RenderProgress = (fraction: number) => void;

/** Renders `frames` frames of what has been scheduled, and on until the last sound has died away. */
export function renderToEnd(engine: Engine, frames: number, onProgress?: RenderProgress): Sample {
  const limit = frames + MAX_TAIL_SECONDS * RENDER_SAMPLE_RATE;
  const left = new Float32Array(limit + BLOCK_FRAMES);
  const right = new Float32Array(left.length);
  let frame = 0;
  for (; frame <= frames || (engine.voiceCount > 0 && frame < limit); frame += BLOCK_FRAMES) {
    engine.render(frame, left.subarray(frame), right.subarray(frame));
    if (frame % PROGRESS_FRAMES === 0 && frame < frames) onProgress?.(frame / frames);
  }
  return { channels: [left.subarray(0, frame), right.subarray(0, frame)], sampleRate: RENDER_SAMPLE_RATE };
}

/** Plays a song on one instrument, or on one for each part. Loads only the samples of the song's notes. */
export async function renderSong(
  folder: InstrumentFolder,
  instruments: Instrument | Instrument[],
  song: Song,
  { limit, onProgress }: { limit?: boolean; onProgress?: RenderProgress } = {},
): Promise<{ audio: Sample; warnings: Warning[]; loadedSamples: number }> {
  if (song.frames > MAX_SONG_MINUTES * 60 * RENDER_SAMPLE_RATE) {
    throw new Error(`The song is longer than ${MAX_SONG_MINUTES} minutes.`);
  }
  const engine = new Engine(RENDER_SAMPLE_RATE, { limit });
  const notes = song.events.filter(({ kind }) => kind === EVENT.noteOn);
  const regions = channelsOf({ events: notes }).flatMap((part) => {
    const instrument = Array.isArray(instruments) ? instruments[part]! : instruments;
    engine.setPart(part, instrument);
    return regionsForNotes(instrument.regions, notesOn(part, notes));
  });
  let loadedSamples = 0;
  const receive = (path: string, sample: Sample | undefined) => {
    engine.addSample(path, sample);
    if (sample) loadedSamples++;
  };
  const warnings = await loadSamples(folder, regions, receive, (loaded, total) =>
    onProgress?.(loaded / (2 * total || 1)),
  );
  engine.schedule(packEvents(song.events));
  const audio = renderToEnd(engine, song.frames, (fraction) => onProgress?.((1 + fraction) / 2));
  return { audio, warnings, loadedSamples };
}
