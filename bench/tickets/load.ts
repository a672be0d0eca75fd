import { Agent, get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Call } from './workloads';

const CLIENTS = 8;

/** Requests a second, from clients that each wait for an answer and check it before they ask again. */
export async function requestsPerSecond(url: string, nextCall: () => Call, seconds: number): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const start = performance.now();
  let answered = 0;
  async function client() {
    while (performance.now() - start < seconds * 1000) {
      const { path, isRight } = nextCall();
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        get(url + path, { agent }, resolve).on('error', reject),
      );
      const body = await text(response);
      if (response.statusCode !== 200 || !isRight(body, response.headers)) {
        throw new Error(`A wrong answer (${response.statusCode}) from ${url}${path}`);
      }
      answered++;
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client)).finally(() => agent.destroy());
  return answered / ((performance.now() - start) / 1000);
}
