// Times `backplane ingest` into a fresh data folder, mongod's start included, and GoAccess on the same file.
import assert from 'node:assert';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LogFormat, logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { packagePath } from '@/platform/package-root';
import { findOnPath, runProgram } from '@/platform/programs';
import { median, type Row } from './row';

const LINES = Number(process.env.BENCH_LINES ?? 1_000_000);
const ROUNDS = 3;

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

type Truth = ReturnType<typeof truthOf>;

async function linesPerSecond(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return LINES / ((performance.now() - startMs) / 1000);
}

function backplane(dataFolder: string, ...args: string[]) {
  const env = { ...process.env, BACKPLANE_DATA: dataFolder, MONGODB_URL: '' };
  return runProgram(process.execPath, [packagePath('bin/backplane.js'), ...args], { env, maxBuffer: 2 ** 26 });
}

async function timeOurs(log: string, truth: Truth): Promise<number> {
  const speed = await linesPerSecond(() => backplane(`${log}-data`, 'ingest', log, '--site', 'example.com'));
  const { stdout } = await backplane(`${log}-data`, 'traffic', 'report', '--json');
  assert.deepStrictEqual(JSON.parse(stdout), truth, 'Our report is not the truth.');
  await rm(`${log}-data`, { recursive: true });
  return speed;
}

async function timeGoAccess(program: string, log: string, format: LogFormat, truth: Truth): Promise<number> {
  const options = ['--no-global-config', '--no-progress', '--time-format=%T', ...GOACCESS_FORMATS[format]];
  const speed = await linesPerSecond(() => runProgram(program, [log, ...options, '-o', `${log}.json`]));
  const { general } = JSON.parse(await readFile(`${log}.json`, 'utf8'));
  const totals = [general.valid_requests, general.bandwidth];
  assert.deepStrictEqual(
    totals,
    [truth.requests, truth.bytes],
    `GoAccess counted ${totals.join(' requests and ')} bytes.`,
  );
  return speed;
}

export async function run(): Promise<Row[]> {
  const goaccess = await findOnPath('goaccess');
  if (!goaccess) throw new Error('This benchmark needs GoAccess on PATH, as from: apt-get install goaccess');
  const peer = /GoAccess - [\d.]+\d/.exec((await runProgram(goaccess, ['--version'])).stdout)?.[0].replace('- ', '');
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  try {
    // Builds the command and fetches mongod, if that is still to do.
    await backplane(join(folder, 'warm-up'), 'traffic', 'sources');
    const truth = truthOf(madeUpRequests({ requests: LINES }));
    const rows: Row[] = [];
    for (const format of ['json', 'common'] as const) {
      const log = join(folder, format);
      // Flushed, or the disk would still be busy with it while the first of the two runs.
      await writeFile(log, logChunks(madeUpRequests({ requests: LINES }), format), { flush: true });
      const [ours, theirs]: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await timeOurs(log, truth));
        theirs.push(await timeGoAccess(goaccess, log, format, truth));
      }
      rows.push({
        workload: `Ingest ${LINES.toLocaleString('en')} ${format} lines`,
        unit: 'lines/s',
        peer: peer ?? 'GoAccess',
        ours: median(ours),
        theirs: median(theirs),
      });
      await rm(log);
    }
    return rows;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
