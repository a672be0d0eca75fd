import type { Filled } from './fill';
import type { Timings } from './timings';

export interface Sent {
  /** What stands for the path's parameters, in order. */
  at?: (string | number)[];
  query?: string;
  json?: object;
  body?: BodyInit;
  /** The admin's by default. */
  token?: string;
  /** For a page that members are sent away from. */
  isVisitor?: boolean;
  /** Any of the 200s by default. */
  status?: number;
  /** For an event stream: it is read up to the first event, which this may cause. */
  untilEvent?: () => Promise<unknown>;
}

/** What the writes need from an answer. */
interface Answer {
  id: string;
  number: number;
  items: Answer[];
}

export type Call = ReturnType<typeof callerOf>;

async function firstEvent(response: Response): Promise<Buffer> {
  let text = '';
  for await (const piece of response.body!.pipeThrough(new TextDecoderStream()) as unknown as AsyncIterable<string>) {
    text += piece;
    if (/^data: .*\n\n/m.test(text)) return Buffer.from(text);
  }
  throw new Error(`${response.url} ended with no event.`);
}

/** A call is named as `page /tickets` or `PUT /api/v1/tickets/{number}/vote`, and timed up to its last byte. */
export function callerOf(url: string, { cookie, adminToken }: Filled, timings: Timings) {
  return async (name: string, { at = [], query, json, body, token, isVisitor, status, untilEvent }: Sent = {}) => {
    const [verb, pattern] = name.split(' ') as [string, string];
    const values = [...at];
    const path = pattern.replace(/\{\w+\}/g, () => encodeURIComponent(values.shift()!));
    const headers = new Headers(verb === 'page' ? { cookie } : { Authorization: `Bearer ${token ?? adminToken}` });
    if (isVisitor) headers.delete('cookie');
    if (json) headers.set('Content-Type', 'application/json');
    const request = new Request(url + path + (query ? `?${query}` : ''), {
      method: verb === 'page' ? 'GET' : verb,
      body: json ? JSON.stringify(json) : body,
      redirect: 'manual',
      headers,
    });

    const startMs = performance.now();
    const response = await fetch(request);
    const reading = untilEvent && response.ok ? firstEvent(response) : response.arrayBuffer();
    const [content] = await Promise.all([reading, untilEvent?.()]);
    const milliseconds = performance.now() - startMs;

    const text = new TextDecoder().decode(content);
    // A page that fails after its first bytes has sent its status already.
    const hasFailedLate = verb === 'page' && response.ok && /(data-dgst=|digest\\":\\)"\d/.test(text);
    if (hasFailedLate || (status ? response.status !== status : !response.ok)) {
      throw new Error(`${name} answered ${response.status}: ${response.headers.get('location') ?? text.slice(0, 300)}`);
    }
    timings.add(name, milliseconds, content.byteLength);
    return (response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : {}) as Answer;
  };
}
