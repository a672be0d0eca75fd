import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileStream, streamOf } from './streams';

test('a range of a file is sent, and the file is not opened before it is read', async () => {
  const body = await new Response(fileStream(import.meta.filename, { start: 2, end: 9 })).text();
  expect(body).toBe(readFileSync(import.meta.filename, 'utf8').slice(2, 10));
  await expect(fileStream('no such file').cancel()).resolves.toBeUndefined();
  await expect(fileStream('no such file').getReader().read()).rejects.toThrow('ENOENT');
});

test('pieces are made as they are read, and a caller who leaves ends the making', async () => {
  const steps = [];
  async function* pieces() {
    try {
      for (const piece of ['ä', 'b', 'c']) {
        steps.push(piece);
        yield piece;
      }
    } finally {
      steps.push('ended');
    }
  }
  const reader = streamOf(pieces()).getReader();
  expect([...(await reader.read()).value]).toEqual([0xc3, 0xa4]);
  await reader.cancel();
  expect(steps).toEqual(['ä', 'ended']);
});
