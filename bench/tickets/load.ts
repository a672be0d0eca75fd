import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Call } from './workloads';

const CLIENTS = 8;

/** With `post`, it is a write. */
export type LoadCall = Call & { post?: { token: string; json: object } };

/** Requests a second, from clients that each wait for an answer and check it before they ask again. */
export async function requestsPerSecond(
  url: string,
  nextCall: () => LoadCall,
  seconds: number,
  clients = CLIENTS,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const start = performance.now();
  let answered = 0;
  async function client() {
    while (performance.now() - start < seconds * 1000) {
      const { path, isRight, post } = nextCall();
      const sent = post && { method: 'POST', headers: { Authorization: `Bearer ${post.token}` } };
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        request(url + path, { agent, ...sent }, resolve)
          .on('error', reject)
          .end(post && JSON.stringify(post.json)),
      );
      const body = await text(response);
      if (response.statusCode !== (post ? 201 : 200) || !isRight(body, response.headers)) {
        throw new Error(`A wrong answer (${response.statusCode}) from ${url}${path}`);
      }
      answered++;
    }
  }
  await Promise.all(Array.from({ length: clients }, client)).finally(() => agent.destroy());
  return answered / ((performance.now() - start) / 1000);
}
