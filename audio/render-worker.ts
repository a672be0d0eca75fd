// The entry of the bundle that renders a song off the page's thread. Its files come from the page, on request.
import { readInstrument } from './load-instrument';
import { readSong } from './midi-song';
import type { RenderReport, RenderRequest } from './render-in-worker';
import { RENDER_SAMPLE_RATE, renderSong } from './render-song';
import { encodeWav } from './samples/wav';
import type { InstrumentFolder } from './sfz/paths';

const report = (message: RenderReport, transfer: Transferable[] = []) => self.postMessage(message, { transfer });

const folder: InstrumentFolder = {
  read: (path) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
      report({ type: 'read', path, reply: port2 }, [port2]);
    }),
};

self.onmessage = async ({ data: { file, midi } }: MessageEvent<RenderRequest>) => {
  try {
    const instrument = await readInstrument(folder, file);
    const song = readSong(midi, RENDER_SAMPLE_RATE);
    const onProgress = (fraction: number) => report({ type: 'progress', fraction });
    const { audio, warnings, loadedSamples } = await renderSong(folder, instrument, song, onProgress);
    if (warnings[0] && loadedSamples === 0) throw new Error(warnings[0].message);
    const wav = new Blob([encodeWav(audio)], { type: 'audio/wav' });
    report({ type: 'done', wav, warnings: [...instrument.warnings, ...warnings] });
  } catch (error) {
    report({ type: 'failed', message: (error as Error).message });
  }
};
