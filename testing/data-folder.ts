import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { closeEverything } from '@/platform/process-wide';

/** Gives a test file a data folder of its own. SQLite is migrated, and a real mongod started, on first use. */
export function useDataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'backplane-test-'));
  process.env.BACKPLANE_DATA = folder;
  delete process.env.MONGODB_URL;
  afterAll(async () => {
    await closeEverything();
    await rm(folder, { recursive: true, force: true });
  });
  return folder;
}
