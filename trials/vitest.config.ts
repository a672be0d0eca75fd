// Checks that take minutes each, and so stay out of `npm test`.
import { defineConfig } from 'vitest/config';
import unitTests from '../vitest.config.ts';

export default defineConfig({
  ...unitTests,
  test: { include: ['trials/*.trial.ts'], fileParallelism: false, testTimeout: 1_200_000, hookTimeout: 1_200_000 },
});
