import { FADE_MILLISECONDS, type LiveInstrument } from '@/app/instruments/live-instrument';
import { bankFolder } from '@/audio/generated-files';
import { notesOn, readInstrument, regionsForNotes } from '@/audio/load-instrument';
import { readSong } from '@/audio/midi-song';
import { renderWavInWorker } from '@/audio/render-in-worker';
import { RENDER_SAMPLE_RATE } from '@/audio/render-song';
import { SamplerNode } from '@/audio/sampler-node';
import { describeWarning } from '@/audio/sfz/warnings';
import { type Arrangement, arrangeGeneralMidi, songFrom } from './arrange';
import type { MidiFile } from './midi-file';

/** Time for a song's events to reach the audio thread before the first is due. */
const LEAD_SECONDS = 0.15;

export interface Work {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** The default bank as a General MIDI synthesiser. */
class Band extends SamplerNode {
  readonly name = 'Band';

  constructor() {
    super({ limit: true });
  }

  async load({ song, files }: Arrangement, onProgress: Work['onProgress']): Promise<void> {
    const regions = await Promise.all(
      files.map(async (file, part) => {
        const instrument = await readInstrument(bankFolder, file);
        this.setPart(part, instrument, bankFolder);
        return regionsForNotes(instrument.regions, notesOn(part, song.events));
      }),
    );
    const [failure] = await this.loadRegions(bankFolder, regions.flat(), (done, all) => onProgress(done / (all || 1)));
    if (failure) throw new Error(describeWarning(failure));
  }
}

/** Plays a file from `fromSeconds` until the signal stops it. Gives a clock that tells the position in seconds. */
export async function perform(live: LiveInstrument, file: MidiFile, fromSeconds: number, { signal, onProgress }: Work) {
  const { sampler } = live;
  const { sampleRate } = sampler.context;
  const firstFrame = Math.round(fromSeconds * sampleRate);
  const song = readSong(file.bytes, sampleRate);
  let play = (start: number): unknown => sampler.playSong(songFrom(song, firstFrame), start);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => sampler.cancel());

  if (file.isGeneralMidi) {
    const band = new Band().toDestination().connect(live.analyser);
    signal.addEventListener('abort', () => {
      band.cancel();
      setTimeout(() => band.dispose(), FADE_MILLISECONDS);
    });
    const arrangement = arrangeGeneralMidi(song);
    await band.load(arrangement, onProgress);
    signal.throwIfAborted();
    play = (start) => band.playSong(songFrom(arrangement.song, firstFrame), start);
  }
  const start = sampler.immediate() + LEAD_SECONDS;
  play(start);
  return () => fromSeconds + Math.max(0, sampler.immediate() - start);
}

export function renderWav(live: LiveInstrument, file: MidiFile, work: Work) {
  const read = readSong(file.bytes, RENDER_SAMPLE_RATE);
  if (!file.isGeneralMidi) return renderWavInWorker(live.folder, live.file, read, work);
  const { song, files } = arrangeGeneralMidi(read);
  return renderWavInWorker(bankFolder, files, song, work);
}
