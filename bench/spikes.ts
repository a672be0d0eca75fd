// Ten generated months, each ingested and searched for its planted spike and outage. There is no peer: no other tool
// that we know explains a spike, or derives outages from real traffic.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findSpikes } from '@/analytics/spikes/find-spikes';
import { findPlanted } from '@/analytics/spikes/planted.fixture';
import { findOutages } from '@/analytics/status/find-outages';
import { ALL_TIME } from '@/ingest/format/summary';
import { closeEverything } from '@/platform/process-wide';
import { median, type Row } from './row';

const SIZES = [100_000, 200_000, 300_000, 500_000, 1_000_000];
const MOST_FALSE_ALARMS = 1;

async function warmMs(): Promise<number> {
  const times: number[] = [];
  while (times.length < 5) {
    const began = performance.now();
    await Promise.all([findSpikes(ALL_TIME), findOutages(ALL_TIME)]);
    times.push(performance.now() - began);
  }
  return median(times);
}

export async function run(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  Object.assign(process.env, { BACKPLANE_DATA: folder, MONGODB_URL: '' });
  console.log(
    '| Seed | Requests | Format | Spike, referrer and page | Outage and host | False alarms | Warm search, ms |',
  );
  console.log('|--:|--:|---|---|---|--:|--:|');
  let [seed, failed] = [0, 0];
  try {
    for (const requests of SIZES) {
      for (const format of ['json', 'common'] as const) {
        const { spike, outage, falseAlarms } = await findPlanted({ requests, seed: ++seed, jitter: 0.2 }, format);
        const verdicts = [spike, outage].map((isFound) => (isFound ? 'found' : 'missed'));
        const cells = [
          seed,
          requests.toLocaleString('en'),
          format,
          ...verdicts,
          falseAlarms,
          (await warmMs()).toFixed(),
        ];
        console.log(`| ${cells.join(' | ')} |`);
        if (!spike || !outage || falseAlarms > MOST_FALSE_ALARMS) failed++;
      }
    }
  } finally {
    await closeEverything();
    await rm(folder, { recursive: true, force: true });
  }
  if (failed > 0) throw new Error(`${failed} of the months had a miss, or more than one false alarm.`);
  return [];
}
