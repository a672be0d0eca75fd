import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { httpFolder } from './http-folder';

test('a name with # or a space reaches the server whole', async () => {
  const server = createServer(({ url }, response) => response.end(decodeURIComponent(url)));
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bytes = await httpFolder(`http://127.0.0.1:${server.address().port}/`).read('Grand Piano/D#4.wav');
  expect(new TextDecoder().decode(bytes)).toBe('/Grand Piano/D#4.wav');
});
