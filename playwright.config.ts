import { defineConfig } from '@playwright/test';
import { findChromium } from './testing/chromium';

function chromiumOrExit() {
  try {
    return findChromium();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

/** WebGL runs in software here and takes every core there is, and sound is judged as it plays. */
const NEED_THE_MACHINE = /\/(boards|instruments|sampler|data-sets|replay|workbench|schematic)[\w-]*\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  projects: [
    { name: 'pages', testIgnore: NEED_THE_MACHINE },
    { name: 'player', testMatch: NEED_THE_MACHINE },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: { executablePath: chromiumOrExit() }, timezoneId: 'UTC', actionTimeout: 30_000 },
});
