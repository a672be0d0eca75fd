// Times one dashboard in a process of its own: first with nothing cached or compiled, then again and again.
import { OPERATOR } from '@/accounts/viewer';
import type { TrafficDashboard } from '@/analytics/figures';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { median } from '@/bench/row';
import { mongo } from '@/platform/mongo/connection';
import { closeEverything } from '@/platform/process-wide';

export interface Timing {
  coldMs: number;
  warmMs: number;
  peakBytes: number;
  answer: TrafficDashboard;
}

const input = JSON.parse(process.argv[2] as string);
const timesMs: number[] = [];
let answer = '';
await mongo();
for (let round = 0; round <= Number(process.argv[3]); round++) {
  const startMs = performance.now();
  answer = JSON.stringify(await trafficDashboard(OPERATOR, input));
  timesMs.push(performance.now() - startMs);
}
const peakBytes = process.resourceUsage().maxRSS * 1024;
console.log(
  JSON.stringify({ coldMs: timesMs[0], warmMs: median(timesMs.slice(1)), peakBytes, answer: JSON.parse(answer) }),
);
await closeEverything();
