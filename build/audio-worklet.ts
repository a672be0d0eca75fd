import { join } from 'node:path';
import { build } from 'esbuild';
import { WORKLET_FILE } from '@/audio/generated-files';

/** Next's bundler cannot build an AudioWorklet, so esbuild does. */
export async function bundleWorklet(folder: string): Promise<void> {
  await build({
    entryPoints: [join(import.meta.dirname, '../audio/worklet.ts')],
    outfile: join(folder, WORKLET_FILE),
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}
