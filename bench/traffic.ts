// Times `backplane ingest` into a fresh data folder, mongod's start and stop included, and GoAccess on the same file.
import assert from 'node:assert';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPERATOR } from '@/accounts/viewer';
import { watchDashboard } from '@/analytics/watch-dashboard';
import { LINE_FORMATS, type LogFormat } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import type { MadeUpRequest } from '@/demo/traffic/visits';
import { followLogs } from '@/ingest/follow-logs';
import { packagePath } from '@/platform/package-root';
import { closeEverything } from '@/platform/process-wide';
import { findOnPath, runProgram } from '@/platform/programs';
import { peakBytesIn, TELL_PEAK } from './peak-memory';
import { median, type Row } from './row';

const LINES = Number(process.env.BENCH_LINES ?? 1_000_000);
const LARGE_LINES = 10_000_000;
const ROUNDS = 3;
const FOLLOWED_REQUESTS = 10;

const GOACCESS_JSON_KEYS = {
  ClientHost: '%h',
  DownstreamContentSize: '%b',
  DownstreamStatus: '%s',
  Duration: '%n',
  RequestHost: '%v',
  RequestMethod: '%m',
  RequestPath: '%U',
  RequestProtocol: '%H',
  StartUTC: '%dT%t.%^',
  request_Referer: '%R',
  'request_User-Agent': '%u',
};

const GOACCESS_FORMATS: Record<LogFormat, string[]> = {
  json: [`--log-format=${JSON.stringify(GOACCESS_JSON_KEYS)}`, '--date-format=%Y-%m-%d'],
  common: ['--log-format=%h - %e [%d:%t %^] "%r" %s %b "%R" "%u" %^ "%v" "%^" %Lms', '--date-format=%d/%b/%Y'],
};

interface Workload {
  lines: number;
  format: LogFormat;
  rounds: number;
  /** Each request has an address, a path and a referring page of its own, and JSON's keys are in reverse. */
  isUnique?: boolean;
}

const WORKLOADS: Workload[] = [
  ...(['json', 'common'] as const).map((format) => ({ lines: LINES, format, rounds: ROUNDS })),
  ...(['json', 'common'] as const).map((format) => ({ lines: LINES / 10, format, rounds: ROUNDS })),
  ...(['json', 'common'] as const).map((format) => ({ lines: LINES / 4, format, rounds: 1, isUnique: true })),
  ...(process.env.BENCH_LARGE ? [{ lines: LARGE_LINES, format: 'common' as const, rounds: 1 }] : []),
];

type Truth = ReturnType<typeof truthOf>;

const nameOf = ({ lines, format, isUnique }: Workload) =>
  `${lines.toLocaleString('en')} ${format} lines${isUnique ? ', all unique' : ''}`;

function* requestsOf({ lines, isUnique }: Workload): Generator<MadeUpRequest> {
  for (const request of madeUpRequests({ requests: lines })) {
    const { count, visitor, referrer, path } = request;
    yield isUnique
      ? {
          ...request,
          visitor: {
            ...visitor,
            address: `${1 + (count % 199)}.${(count >> 16) & 255}.${(count >> 8) & 255}.${count & 255}`,
          },
          referrer: referrer && { ...referrer, url: `${referrer.url}${count}` },
          path: `/${count}${path}`,
        }
      : request;
  }
}

function* textOf(workload: Workload): Generator<string> {
  const isReversed = workload.isUnique && workload.format === 'json';
  let text = '';
  for (const request of requestsOf(workload)) {
    const line = LINE_FORMATS[workload.format](request);
    text += `${isReversed ? JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse())) : line}\n`;
    if (text.length < 2 ** 20) continue;
    yield text;
    text = '';
  }
  yield text;
}

async function timed<T>(work: () => Promise<T>): Promise<[seconds: number, outcome: T]> {
  const startMs = performance.now();
  const outcome = await work();
  return [(performance.now() - startMs) / 1000, outcome];
}

function backplane(dataFolder: string, ...args: string[]) {
  const env = { ...process.env, BACKPLANE_DATA: dataFolder, MONGODB_URL: '', BACKPLANE_RETENTION_DAYS: '' };
  return runProgram(process.execPath, [TELL_PEAK, packagePath('bin/backplane.js'), ...args], {
    env,
    maxBuffer: 2 ** 26,
  });
}

/** Every collection and index. The journal is left out: it is a folder of files that mongod allots ahead and reuses. */
async function bytesOnDisk(dataFolder: string): Promise<number> {
  const folder = join(dataFolder, 'mongo/db');
  const found = await Promise.all((await readdir(folder)).map((name) => stat(join(folder, name))));
  return found.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}

async function runOurs(log: string, truth: Truth) {
  const data = `${log}-data`;
  const [seconds, { stderr }] = await timed(() => backplane(data, 'ingest', log, '--site', 'example.com'));
  const diskBytes = await bytesOnDisk(data);
  const report = JSON.parse((await backplane(data, 'traffic', 'report', '--json')).stdout);
  for (const [key, value] of Object.entries(truth))
    assert.deepStrictEqual(report[key], value, `Our ${key} are not the truth.`);
  await rm(data, { recursive: true });
  return { seconds, diskBytes, peakBytes: peakBytesIn(stderr) };
}

async function timeGoAccess(program: string, log: string, format: LogFormat, truth: Truth): Promise<number> {
  const options = ['--no-global-config', '--no-progress', '--time-format=%T', ...GOACCESS_FORMATS[format]];
  const [seconds] = await timed(() => runProgram(program, [log, ...options, '-o', `${log}.json`]));
  const { general } = JSON.parse(await readFile(`${log}.json`, 'utf8'));
  const totals = [general.valid_requests, general.bandwidth];
  assert.deepStrictEqual(
    totals,
    [truth.requests, truth.bytes],
    `GoAccess counted ${totals.join(' requests and ')} bytes.`,
  );
  return seconds;
}

/** The longest time from a line's being written until the dashboard's stream counts it. */
async function followingSeconds(folder: string): Promise<number> {
  Object.assign(process.env, { BACKPLANE_DATA: join(folder, 'followed-data'), MONGODB_URL: '' });
  const log = join(folder, 'followed');
  const stopping = new AbortController();
  const following = followLogs([log], { warn() {} }, stopping.signal);
  let shown = -1;
  const watching = (async () => {
    for await (const { requests } of watchDashboard(OPERATOR, { range: 'all' }, stopping.signal)) shown = requests;
  })();
  const delays: number[] = [];
  try {
    for (const request of madeUpRequests({ requests: FOLLOWED_REQUESTS })) {
      while (shown < 0) await Promise.race([sleep(5), following, watching]);
      await sleep(delays.length * 70);
      const [seconds] = await timed(async () => {
        await writeFile(log, `${LINE_FORMATS.json(request)}\n`, { flag: 'a' });
        while (shown <= delays.length) await Promise.race([sleep(5), following, watching]);
      });
      delays.push(seconds);
    }
  } finally {
    stopping.abort();
    await Promise.allSettled([following, watching]);
    await closeEverything();
  }
  return Math.max(...delays);
}

export async function run(): Promise<Row[]> {
  const goaccess = await findOnPath('goaccess');
  if (!goaccess) throw new Error('This benchmark needs GoAccess on PATH, as from: apt-get install goaccess');
  const peer = /GoAccess - [\d.]+\d/.exec((await runProgram(goaccess, ['--version'])).stdout)?.[0].replace('- ', '');
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  try {
    // Builds the command and fetches mongod, if that is still to do.
    await backplane(join(folder, 'warm-up'), 'traffic', 'sources');
    console.log(`A followed request shows within ${(await followingSeconds(folder)).toFixed(1)} s.\n`);
    console.log('| Workload | Peak memory of ingest, MB | Bytes a request on disk |\n|---|--:|--:|');
    const rows: Row[] = [];
    for (const workload of WORKLOADS) {
      const { lines, format, rounds } = workload;
      const log = join(folder, format);
      const truth = truthOf(requestsOf(workload));
      // Flushed, or the disk would still be busy with it while the first of the two runs.
      await writeFile(log, textOf(workload), { flush: true });
      const ours: Awaited<ReturnType<typeof runOurs>>[] = [];
      const theirs: number[] = [];
      for (let round = 0; round < rounds; round++) {
        ours.push(await runOurs(log, truth));
        theirs.push(await timeGoAccess(goaccess, log, format, truth));
      }
      const most = (key: 'peakBytes' | 'diskBytes') => Math.max(...ours.map((outcome) => outcome[key]));
      console.log(
        `| ${nameOf(workload)} | ${Math.round(most('peakBytes') / 1e6)} | ${(most('diskBytes') / lines).toFixed(1)} |`,
      );
      rows.push({
        workload: `Ingest ${nameOf(workload)}`,
        unit: 'lines/s',
        peer: peer ?? 'GoAccess',
        ours: lines / median(ours.map(({ seconds }) => seconds)),
        theirs: lines / median(theirs),
      });
      await rm(log);
    }
    console.log();
    return rows;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
