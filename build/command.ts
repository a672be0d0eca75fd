// Bundles the command. Each subcommand's imports become chunks of their own, so it loads only what it runs.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('dist/cli', { recursive: true, force: true });
await build({
  entryPoints: {
    main: 'cli/main.ts',
    'import-worker': 'tracker/import/import-worker.ts',
    'page-renderer': 'platform/page-renderer.ts',
    'upload-worker': 'portal/upload-worker.ts',
  },
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // These find files beside their own source.
  external: ['next', 'sharp', 'libsql', 'mongodb-memory-server-core'],
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
