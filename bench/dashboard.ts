// Times all of the dashboard's data beside a document a request in the same mongod. BENCH_LARGE=1 adds ten million
// requests beside one million, with ordinary traffic and with paths and referrers that mostly occur once.
import assert from 'node:assert';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mongo } from '@/platform/mongo/connection';
import { packagePath } from '@/platform/package-root';
import { closeEverything } from '@/platform/process-wide';
import { runProgram } from '@/platform/programs';
import { assertSameAnswer, baselineDashboard, fillBaseline } from './dashboard/baseline';
import type { Timing } from './dashboard/time-ours';
import { ingestTraffic, MONTH, type Traffic } from './dashboard/traffic';
import { median, type Row } from './row';

const REQUESTS = Number(process.env.BENCH_LINES ?? 1_000_000);
const [PROCESSES, WARM_ROUNDS] = [3, 7];

const HIDING = {
  name: 'without bots and assets',
  input: { bots: 'hide', assets: 'hide' },
  match: { bot: '', kind: { $ne: 'asset' } },
};
const UNFILTERED = [{ name: 'unfiltered', input: {}, match: {} }, HIDING];
const FILTERED = [
  {
    name: 'by host and browser',
    input: { filter: ['host=shop.example.com', 'browser=Firefox'] },
    match: { host: 'shop.example.com', browser: 'Firefox' },
  },
  {
    name: 'by source and device',
    input: { filter: ['source=Google', 'device=mobile'] },
    match: { source: 'Google', device: 'mobile' },
  },
];

async function timeOurs(input: object): Promise<Timing> {
  const args = ['--import', 'tsx', packagePath('bench/dashboard/time-ours.ts'), JSON.stringify({ ...MONTH, ...input })];
  const timings: Timing[] = [];
  for (let round = 0; round < PROCESSES; round++) {
    const options = { cwd: packagePath('.'), maxBuffer: 2 ** 26 };
    timings.push(JSON.parse((await runProgram(process.execPath, [...args, `${WARM_ROUNDS}`], options)).stdout));
  }
  const middle = (key: 'coldMs' | 'warmMs' | 'peakBytes') => median(timings.map((timing) => timing[key]));
  return {
    ...(timings[0] as Timing),
    coldMs: middle('coldMs'),
    warmMs: middle('warmMs'),
    peakBytes: middle('peakBytes'),
  };
}

function rowsOf(workload: string, ours: Timing, peer: string, theirs: Pick<Timing, 'coldMs' | 'warmMs'>): Row[] {
  return (['cold', 'warm'] as const).map((state) => ({
    workload: `${workload}, ${state}`,
    unit: 'dashboards/s',
    peer,
    ours: 1000 / ours[`${state}Ms`],
    theirs: 1000 / theirs[`${state}Ms`],
  }));
}

/** Runs `work` on a data folder that holds this traffic, once our totals have proved to be the generator's. */
async function withTraffic<T>(traffic: Traffic, work: () => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  Object.assign(process.env, { BACKPLANE_DATA: folder, MONGODB_URL: '' });
  try {
    // Keeps mongod running between the processes.
    await mongo();
    const truth = await ingestTraffic(traffic);
    const { requests, bytes, errors, referrers } = (await timeOurs({})).answer;
    assert.deepStrictEqual({ requests, bytes, errors, fromGoogle: referrers['google.com'] }, truth);
    return await work();
  } finally {
    await closeEverything();
    await rm(folder, { recursive: true, force: true });
  }
}

async function besideBaseline(): Promise<Row[]> {
  await fillBaseline();
  const rows: Row[] = [];
  for (const view of [...UNFILTERED, ...FILTERED]) {
    const ours = await timeOurs(view.input);
    // Its best run, with its documents in mongod's cache, stands against our cold time too.
    let bestMs = Number.POSITIVE_INFINITY;
    for (let round = 0; round < (UNFILTERED.includes(view) ? 1 : 3); round++) {
      const startMs = performance.now();
      const theirs = await baselineDashboard(view.match);
      bestMs = Math.min(bestMs, performance.now() - startMs);
      assertSameAnswer(ours.answer, theirs);
    }
    const workload = `${REQUESTS.toLocaleString('en')} requests, ${view.name}`;
    rows.push(...rowsOf(workload, ours, 'A document a request', { coldMs: bestMs, warmMs: bestMs }));
  }
  return rows;
}

async function besideATenth(isScattered: boolean): Promise<Row[]> {
  const timeViews = (requests: number) =>
    withTraffic({ requests, isScattered }, async () => {
      const timings: Timing[] = [];
      for (const { input } of UNFILTERED) timings.push(await timeOurs(input));
      return timings;
    });
  const [small, large] = [await timeViews(REQUESTS), await timeViews(10 * REQUESTS)];
  const about = `${(10 * REQUESTS).toLocaleString('en')} requests${isScattered ? ', most values once' : ''}`;
  console.log(`${about}: at most ${Math.round(Math.max(...large.map(({ peakBytes }) => peakBytes)) / 1e6)} MB\n`);
  return UNFILTERED.flatMap(({ name }, view) =>
    rowsOf(`${about}, ${name}`, large[view] as Timing, 'Backplane on a tenth', small[view] as Timing),
  );
}

export async function run(): Promise<Row[]> {
  const rows = await withTraffic({ requests: REQUESTS, isScattered: false }, besideBaseline);
  if (process.env.BENCH_LARGE === '1') rows.push(...(await besideATenth(false)), ...(await besideATenth(true)));
  return rows;
}
