import { join } from 'node:path';
import { build } from 'esbuild';
import { RENDER_WORKER_FILE, WORKLET_FILE } from '@/audio/generated-files';

const ENTRIES = { [WORKLET_FILE]: 'worklet.ts', [RENDER_WORKER_FILE]: 'render-worker.ts' };

/** Next's bundler cannot build an AudioWorklet, so esbuild does, and the worker that renders songs with it. */
export async function bundleWorklet(folder: string): Promise<void> {
  for (const [file, entry] of Object.entries(ENTRIES)) {
    await build({
      entryPoints: [join(import.meta.dirname, '../audio', entry)],
      outfile: join(folder, file),
      bundle: true,
      minify: true,
      target: 'es2022',
    });
  }
}
