import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('once it is compiled, rendering allocates nothing', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'allocation.fixture.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    external: ['@wasm-audio-decoders/*'],
  });
  // The compiler runs in step with the code, and no collection hides what a round allocates.
  const flags = ['--expose-gc', '--min-semi-space-size=64', '--no-concurrent-recompilation'];
  const bytesPerNote = execFileSync(process.execPath, [...flags, '-'], { input: outputFiles[0].text });
  expect(Number.parseFloat(bytesPerNote.toString())).toBeLessThan(1);
}, 60_000);
