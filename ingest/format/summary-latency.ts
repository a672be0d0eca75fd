import { DAY_MS } from '@/platform/days';
import { isTimed } from './statuses';
import { packInts, type Summary, startOf, type Tally, unpackInts } from './summary';
import type { Columns } from './summary-input';

/** Sixteen for each doubling of the microseconds, up to 200 days, so that a bin's middle is within 3.2% of all in it. */
export const LATENCY_BINS = 44 * 16;

// A float's exponent and the first four bits of its fraction are the bin.
const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);
const BIN_OF_ONE = 127 << 4;

export function latencyBin(micros: number): number {
  float[0] = micros;
  return Math.max(0, Math.min(LATENCY_BINS - 1, ((bits[0] as number) >> 19) - BIN_OF_ONE));
}

/** A histogram of durations, which unlike percentiles can be added to another. */
export class Latencies {
  readonly counts = new Uint32Array(LATENCY_BINS);

  add({ counts }: Latencies): void {
    for (let bin = 0; bin < LATENCY_BINS; bin++) (this.counts[bin] as number) += counts[bin] as number;
  }

  /** By nearest rank. Null if no request has a duration, as in genericCLF. */
  percentileMs(fraction: number): number | null {
    const { counts } = this;
    let total = 0;
    for (let bin = 0; bin < LATENCY_BINS; bin++) total += counts[bin] as number;
    if (total === counts[0]) return null;
    let bin = -1;
    for (let toGo = Math.ceil(total * fraction); toGo > 0; ) toGo -= counts[++bin] as number;
    bits[0] = ((bin + BIN_OF_ONE) << 19) | (1 << 18);
    return bin <= 0 ? 0 : Math.round(float[0] as number) / 1000;
  }

  /** Appends `firstKey` + bin and the count, for each bin in use. */
  packInto(pairs: number[], firstKey = 0): number[] {
    const { counts } = this;
    for (let bin = 0; bin < LATENCY_BINS; bin++) if (counts[bin]) pairs.push(firstKey + bin, counts[bin] as number);
    return pairs;
  }
}

/** A router without a host rule answers for any host that a client makes up. */
const MOST_ROUTES_A_DAY = 1000;

export interface RouteLatency {
  dayMs: number;
  host: string;
  router: string;
  latencies: Latencies;
}

/** The latency of each host and router on each UTC day. */
export class RouteLatencyTally implements Tally {
  readonly routes: RouteLatency[] = [];
  private readonly today = new Map<string, Latencies>();

  fields = () => ['routes'];

  addSummary({ routes = [], startMs }: Summary): void {
    for (const { host, router, latencies } of routes) {
      const counts = this.countsOf(startMs, host, router);
      const pairs = unpackInts(latencies);
      for (let at = 0; counts && at < pairs.length; at += 2) {
        (counts[pairs[at] as number] as number) += pairs[at + 1] as number;
      }
    }
  }

  addRows({ values, entries, listed, offsetsMs, durationsMicros }: Columns, rows: Uint16Array): void {
    const ms = listed.firstMs + (offsetsMs[rows[0] as number] as number);
    const byEntry = values.router.map((router, entry) =>
      router && isTimed(values.status[entry] as number)
        ? this.countsOf(ms, values.host[entry] as string, router)
        : undefined,
    );
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      const counts = byEntry[entries.route[row] as number];
      if (counts) (counts[latencyBin(durationsMicros[row] as number)] as number)++;
    }
  }

  endDay(): void {
    this.today.clear();
  }

  pack(): NonNullable<Summary['routes']> {
    return this.routes.map(({ host, router, latencies }) => ({
      host,
      router,
      latencies: packInts(latencies.packInto([])),
    }));
  }

  private countsOf(ms: number, host: string, router: string): Uint32Array | undefined {
    const key = `${host}\n${router}`;
    if (!this.today.has(key) && this.today.size < MOST_ROUTES_A_DAY) {
      const latencies = new Latencies();
      this.today.set(key, latencies);
      this.routes.push({ dayMs: startOf(ms, DAY_MS), host, router, latencies });
    }
    return this.today.get(key)?.counts;
  }
}
