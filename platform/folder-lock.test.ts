import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { withLock } from './folder-lock.js';

const lock = join(useDataFolder(), 'lock');

test('of several that find an abandoned lock, one holds it at a time', async () => {
  let holders = 0;
  const hold = async () => {
    const together = ++holders;
    await sleep(2);
    holders--;
    return together;
  };
  for (let round = 0; round < 20; round++) {
    mkdirSync(lock);
    utimesSync(lock, 0, 0);
    expect(await Promise.all([1, 2, 3].map(() => withLock(lock, hold)))).toEqual([1, 1, 1]);
  }
});
