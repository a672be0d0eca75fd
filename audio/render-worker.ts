// The entry of the bundle that renders a song off the page's thread. Its files come from the page, on request.
import { readInstrument } from './load-instrument';
import type { RenderReport, RenderRequest } from './render-in-worker';
import { renderSong } from './render-song';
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

self.onmessage = async ({ data: { files, song } }: MessageEvent<RenderRequest>) => {
  try {
    const names = [...new Set([files].flat())];
    const instruments = await Promise.all(names.map((file) => readInstrument(folder, file)));
    const played = Array.isArray(files) ? files.map((file) => instruments[names.indexOf(file)]!) : instruments[0]!;
    const onProgress = (fraction: number) => report({ type: 'progress', fraction });
    const { audio, warnings, loadedSamples } = await renderSong(folder, played, song, { limit: true, onProgress });
    if (warnings[0] && loadedSamples === 0) throw new Error(warnings[0].message);
    const wav = new Blob([encodeWav(audio)], { type: 'audio/wav' });
    report({ type: 'done', wav, warnings: [...instruments.flatMap((each) => each.warnings), ...warnings] });
  } catch (error) {
    report({ type: 'failed', message: (error as Error).message });
  }
};
