import { RENDER_WORKER_URL } from './generated-files';
import type { Song } from './midi-song';
import type { RenderProgress } from './render-song';
import type { InstrumentFolder } from './sfz/paths';
import type { Warning } from './sfz/warnings';

export interface RenderRequest {
  files: string | string[];
  song: Song;
}

interface Rendered {
  wav: Blob;
  warnings: Warning[];
}

export type RenderReport =
  | { type: 'read'; path: string; reply: MessagePort }
  | { type: 'progress'; fraction: number }
  | { type: 'failed'; message: string }
  | ({ type: 'done' } & Rendered);

/** `sfz render` in a browser, through the limiter. `files` is one instrument, or one for each part of the song. */
export function renderWavInWorker(
  folder: InstrumentFolder,
  files: string | string[],
  song: Song,
  { onProgress, signal }: { onProgress?: RenderProgress; signal?: AbortSignal } = {},
): Promise<Rendered> {
  const worker = new Worker(RENDER_WORKER_URL);
  return new Promise<Rendered>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The renderer could not start in this browser.'));
    worker.onmessage = async ({ data }: MessageEvent<RenderReport>) => {
      if (data.type === 'read') data.reply.postMessage(await folder.read(data.path).catch((error: Error) => error));
      else if (data.type === 'progress') onProgress?.(data.fraction);
      else if (data.type === 'failed') reject(new Error(data.message));
      else resolve({ wav: data.wav, warnings: data.warnings });
    };
    worker.postMessage({ files, song } satisfies RenderRequest);
  }).finally(() => worker.terminate());
}
