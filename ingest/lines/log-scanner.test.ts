import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { LineReader } from './line-reader';
import { LogScanner } from './log-scanner';
import { ShapedLine } from './shaped-line';

fc.configureGlobal({ seed: 1, numRuns: 200 });

const FIELDS =
  'startMs client host router method target status bytes durationMicros referrer agent contentType isNumbered text mark'.split(
    ' ',
  );
const fieldsOf = (line) => Object.fromEntries(FIELDS.map((field) => [field, line[field]]));
let shapedLines = 0;

function scan(...chunks) {
  const requests = [];
  const scanner = new LogScanner({
    onRequest(line) {
      if (line instanceof ShapedLine) shapedLines++;
      requests.push(fieldsOf(line));
    },
  });
  for (const chunk of chunks) scanner.push(Buffer.from(chunk));
  scanner.end();
  const { skipped, rejections } = scanner.counts;
  return { requests, skipped, rejected: Object.fromEntries([...rejections].map(([why, { count }]) => [why, count])) };
}

const samples = [...madeUpRequests({ requests: 200, days: 1 })];
const [json, common] = [LINE_FORMATS.json(samples[0]), LINE_FORMATS.common(samples[0])];
const HEAD = '192.0.2.1 - - [02/Jan/2027:08:38:02 +0000] "GET / HTTP/1.1"';

describe('text lines', () => {
  test.each([
    [
      `${HEAD} 200 5 "-" "a "b" c" 1 "www@file" "http://x" 4ms`,
      { agent: 'a "b" c', router: 'www@file', durationMicros: 4000 },
    ],
    [`${HEAD} 200 5 "-" "C:\\apps\\" 1 "www@file" "-" 0ms`, { agent: 'C:\\apps\\', router: 'www@file' }],
    [`${HEAD} 200 5 - "curl" 1 - - 0ms`, { referrer: '', agent: 'curl', router: '' }],
    [`${HEAD} - - "-" "REDACTED" 1 "-" "-" 0ms`, { status: 0, bytes: 0, agent: '' }],
    [
      `${HEAD} 499 21 "https://a.example/" "curl"`,
      { status: 499, bytes: 21, referrer: 'https://a.example/', agent: 'curl' },
    ],
    [
      '::1, 192.0.2.1 - Jane Doe [02/Jan/2027:14:08:02 +0530] "GET /a b?q="x" HTTP/2.0" 0 0 "-" "-"',
      { client: '::1, 192.0.2.1', startMs: Date.UTC(2027, 0, 2, 8, 38, 2), target: '/a b?q="x"' },
    ],
  ])('%s', (line, expected) => {
    expect(scan(line).requests).toMatchObject([expected]);
  });

  test.each([
    ['- - - [-] "- / -" - - "-" "-" - "-" "-" 0ms', 'noTime'],
    [`${HEAD.replace('02/Jan', '30/Feb')} 200 5 "-" "-"`, 'badTime'],
    [`${HEAD.replace('Jan', 'Mai')} 200 5 "-" "-"`, 'badTime'],
    [`${HEAD} 200 5 "-" "curl" 1 "www@file"`, 'damaged'],
    [HEAD.slice(0, 35), 'damaged'],
    [`${common}\r${common}`, 'damaged'],
  ])('%s is rejected', (line, reason) => {
    expect(scan(line)).toEqual({ requests: [], skipped: 0, rejected: { [reason]: 1 } });
  });
});

describe('JSON lines', () => {
  test('a shipper may re-order and re-space the keys', () => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(json)).reverse());
    const [{ text: _text, mark: _mark, ...request }] = scan(json).requests;
    expect(scan(JSON.stringify(reversed, null, 1).replaceAll('\n', ' ')).requests).toMatchObject([request]);
  });

  test.each([
    [{ StartLocal: '2027-01-02T14:12:18.039790958+05:30' }, { startMs: Date.UTC(2027, 0, 2, 8, 42, 18, 39) }],
    [
      { time: '2027-01-02T08:00:38Z', Duration: 38e9 },
      { startMs: Date.UTC(2027, 0, 2, 8), durationMicros: 38e6 },
    ],
    [
      { StartUTC: '2018-06-08T08:51:23Z', FrontendName: 'www', ClientAddr: '[::1]:4', RequestAddr: 'a.example:81' },
      { router: 'www', client: '::1', host: 'a.example' },
    ],
  ])('%j stands in for dropped keys', (fields, expected) => {
    expect(scan(JSON.stringify({ RequestPath: '/', ...fields })).requests).toMatchObject([expected]);
  });

  test('a line without a usable time is rejected, and never given the present one', () => {
    const lines = ['{"RequestPath":"/"}\n', '{"StartUTC":"0001-01-01T00:00:00Z"}\n', '{"StartUTC":"2027-01-02 08:00"}'];
    expect(scan(...lines).rejected).toEqual({ noTime: 1, badTime: 2 });
  });
});

describe.each([
  ['json', json],
  ['common', common],
])('a %s line', (_format, line) => {
  const [start, rest] = [line.slice(0, 90), line.slice(90)];
  const docker = (log) => `${JSON.stringify({ log, stream: 'stdout', time: '2027-01-02T08:42:30Z' })}\n`;
  const cri = '2027-01-02T08:42:30.123456789Z stdout';
  test.each([
    ['a byte order mark, CRLF and blank lines', `\uFEFF${line}\r\n\r\n  \n`],
    ['Compose', `\x1b[36mtraefik-1  | \x1b[0m${line}`],
    ['kubectl', `[pod/traefik-7d9/traefik] ${line}`],
    ['journald', `Jan 02 08:38:02 host traefik[123]: ${line}`],
    ['journald as JSON', JSON.stringify({ MESSAGE: line })],
    ['journald as bytes', JSON.stringify({ MESSAGE: [...Buffer.from(line)] })],
    ['Docker, in parts', docker(start) + docker(`${rest}\n`)],
    ['CRI, in parts', `${cri} P ${start}\n${cri} F ${rest}\n`],
  ])('is read through %s', (_wrapper, wrapped) => {
    const [expected] = scan(line).requests;
    const client = expect.stringContaining(expected.client);
    expect(scan(wrapped)).toEqual({ requests: [{ ...expected, client }], skipped: 0, rejected: {} });
  });

  test('in a wrapper is read by the kernel too, once its shape is known', () => {
    const [expected] = scan(line).requests;
    const before = shapedLines;
    expect(scan(docker(`${line}\n`), `${cri} F ${line}\n`).requests).toEqual([expected, expected]);
    expect(shapedLines - before).toBe(2);
  });

  test('that is cut anywhere is not taken for a request', () => {
    for (let end = 1; end < line.length; end++) expect(scan(`${line}\n`, line.slice(0, end)).requests).toHaveLength(1);
  });
});

test("Traefik's own messages are skipped, not rejected", () => {
  const messages = [
    '\x1b[90m2027-01-02T08:42:31Z\x1b[0m \x1b[32mINF\x1b[0m Starting provider config={"watch":true}',
    '{"level":"info","time":"2027-01-02T08:42:34Z","message":"Starting"}',
    'time="2020-01-02T08:42:34Z" level=info msg="Starting"',
  ];
  expect(scan([...messages, json].join('\n'))).toMatchObject({ requests: [{}], skipped: 3, rejected: {} });
});

test('chunks may end anywhere, even inside a character', () => {
  const log = Buffer.from([json, common.replace('GET /', 'GET /é€'), 'noise', json].join('\n'));
  fc.assert(
    fc.property(fc.array(fc.nat(log.length)), (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      expect(scan(...edges.map((edge, index) => log.subarray(edge, edges[index + 1])))).toEqual(scan(log));
    }),
  );
});

test('a line with any damage is a whole request, skipped or rejected, and never an error', () => {
  fc.assert(
    fc.property(fc.constantFrom(json, common), fc.nat(900), fc.nat(20), fc.string(), (line, at, length, noise) => {
      const { requests, skipped, rejected } = scan(`x${line}`.slice(1, at + 2) + noise + line.slice(at + length));
      expect(requests.length + skipped + Object.keys(rejected).length).toBe(1);
      for (const { startMs, bytes, status } of requests)
        expect([startMs, bytes, status].every(Number.isInteger)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('an endless line is rejected, and the next one is read', () => {
  const megabytes = Array(50).fill(Buffer.alloc(2 ** 20, 'x'));
  expect(scan(...megabytes, `\n${json}`)).toMatchObject({ requests: [{}], rejected: { tooLong: 1 } });
});

test.each([' - ', '" "', '" 1 "', ' x" 200 5 ', '\\"', '{"log":'])(
  'a line of %j over and over is got through',
  (piece) => {
    const filler = piece.repeat(900_000 / piece.length);
    const lines = [filler, `${HEAD}${filler}x`, `${HEAD} 200 5 "-" "${filler}x`, `{"ClientHost":"${filler}`];
    expect(scan(lines.join('\n')).requests).toEqual([]);
  },
);

describe('the kernel gives what reading in full does', () => {
  function inFull(line) {
    const reader = new LineReader();
    const reading = reader.read(Buffer.from(line).toString());
    if (typeof reading !== 'object') return [];
    return [{ ...reading, text: reader.accessLine, mark: crc32(reader.accessLine) }];
  }
  /** The first of the two teaches the shape. */
  const twice = (line, lineBreak = '\n') => scan(line + lineBreak + line + lineBreak).requests.slice(1);
  const generic = common.replace(/ \d+ "[^"]*" "[^"]*" \d+ms/, '');
  const shipped = JSON.stringify(
    { kubernetes: { labels: ['a', 1.5], up: true }, ...JSON.parse(json) },
    null,
    1,
  ).replaceAll('\n', '');
  const local = json.replace(/"ClientPort":"\d*",|"StartUTC":"[^"]*",/g, '').replace('Z"', '+05:30"');
  const usual = [json, common, generic, shipped, local];

  test.each(['\n', '\r\n'])('for usual lines that end in %j, all of which it takes', (lineBreak) => {
    for (const line of usual) {
      twice(line);
      shapedLines = 0;
      expect([twice(line, lineBreak), shapedLines]).toEqual([inFull(line), 2]);
    }
  });

  test('whatever the headers hold', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab/-&? ', '"', '\\', '","time":"', '" "', ' 1 ', 'é', '\t') });
    const property = fc.property(fc.constantFrom(...samples), text, text, text, (sample, path, url, agent) => {
      for (const format of Object.values(LINE_FORMATS)) {
        const line = format({ ...sample, path, referrer: { url }, visitor: { ...sample.visitor, agent } });
        expect(twice(line)).toEqual(inFull(line));
      }
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('whichever keys are dropped, moved or given another type', () => {
    const fields = Object.entries(JSON.parse(json));
    const odd = fc.tuple(
      fc.constantFrom(...fields.map(([key]) => key), 'FrontendName'),
      fc.constantFrom('', '-', '12', 12, -1, 1.5, null, { Duration: 1 }),
    );
    const property = fc.property(fc.shuffledSubarray(fields, { minLength: fields.length - 3 }), odd, (kept, change) => {
      const line = JSON.stringify(Object.fromEntries([...kept, change]));
      expect(twice(line)).toEqual(inFull(line));
    });
    fc.assert(property);
  });

  test('with any one byte changed, added or lost', () => {
    for (const line of usual) {
      twice(line);
      for (let at = 0; at < line.length; at++) {
        const changes = [...'069 "\\-.{Z']
          .filter((_, index) => (index + at) % 3 === 0 || line.length < 300)
          .flatMap((byte) => [
            line.slice(0, at) + byte + line.slice(at + 1),
            line.slice(0, at) + byte + line.slice(at),
          ]);
        const changed = [...changes, line.slice(0, at) + line.slice(at + 1)];
        expect(JSON.stringify(scan(`${changed.join('\n')}\n`).requests)).toBe(
          JSON.stringify(changed.flatMap(inFull).map(fieldsOf)),
        );
      }
    }
  });

  test('for more distinct texts than it has room for', () => {
    const targets = Array.from({ length: 140_000 }, (_, index) => `/${index}`.repeat(index < 3000 ? 400 : 1));
    const { requests } = scan(
      targets.map((target) => `${HEAD.replace(' / ', ` ${target} `)} 200 5 "-" "a"\n`).join(''),
    );
    expect(requests.map(({ target }) => target).join()).toBe(targets.join());
  });
});
