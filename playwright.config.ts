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

export default defineConfig({
  testDir: 'e2e',
  // Each has a portal, a mongod and a browser of its own.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: { executablePath: chromiumOrExit() }, timezoneId: 'UTC', actionTimeout: 30_000 },
});
