import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A server on loopback that keeps what it is sent. It answers from `answers` (status, headers), then with 204. */
export async function startReceiver() {
  const received = [];
  const answers = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    response.writeHead(...(answers.shift() ?? [204])).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, received, answers, stop: () => void server.close() };
}
