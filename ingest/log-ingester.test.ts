import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withDestination } from './import-logs';
import { LogIngester } from './log-ingester';
import { madeUpLines, storedRequests, useLogs } from './logs.fixture';

useLogs();

test('reading stops while nothing can be stored, and then goes on without loss', async () => {
  const chunk = Buffer.from(madeUpLines(4000).join(''));
  const CHUNKS = 80;
  let comeBack;
  const back = new Promise((resolve) => {
    comeBack = resolve;
  });
  await withDestination(async ({ visitorKey }) => {
    const ingester = new LogIngester('-', { visitorKey, attempt: (step) => back.then(step) });
    const pushing = (async () => {
      for (let pushed = 0; pushed < CHUNKS; pushed++) await ingester.push(chunk);
    })();
    await nextTurn();
    expect(ingester.bytesRead).toBeLessThan(70 << 20);
    comeBack();
    await pushing;
    await ingester.end();
  });
  expect(await storedRequests()).toBe(CHUNKS * 4000);
});
