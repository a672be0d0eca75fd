import { isServerError, isTimed } from './statuses';
import {
  type PackedSteps,
  packFloats,
  packInts,
  type Share,
  SLOT_MS,
  type Summary,
  type Tally,
  unpackFloats,
  unpackInts,
} from './summary';
import type { Columns } from './summary-input';
import { LATENCY_BINS, Latencies, latencyBin } from './summary-latency';

const showsPage = (method: string, status: number) =>
  (method === 'GET' || method === '') && ((status >= 200 && status < 300) || status === 304);

/** How requests are grouped in time: into slots, counted since 1970, and those into the steps of a chart. */
export interface Steps {
  slotMs: number;
  stepOf(slot: number): number;
}

export class StepSums {
  requests = 0;
  pageViews = 0;
  errors = 0;
  bytes = 0;
  readonly latencies = new Latencies();

  add(other: StepSums): void {
    this.requests += other.requests;
    this.pageViews += other.pageViews;
    this.errors += other.errors;
    this.bytes += other.bytes;
    this.latencies.add(other.latencies);
  }
}

const [IS_ERROR, SHOWS_PAGE, IS_TIMED] = [1, 2, 4];

/** The figures that add up, for each step. */
export class StepTally implements Tally {
  readonly sums = new Map<number, StepSums>();
  readonly requestsBySlot = new Map<number, number>();

  constructor(
    private readonly steps: Steps = { slotMs: SLOT_MS, stepOf: () => 0 },
    private readonly needsLatency = false,
  ) {}

  get total(): StepSums {
    const total = new StepSums();
    for (const sums of this.sums.values()) total.add(sums);
    return total;
  }

  fields = (shares: Share[]) => shares.map((share) => `steps.${share}${this.needsLatency ? '' : '.sums'}`);

  addSummary({ steps, startMs }: Summary, shares: Share[]): void {
    for (const packed of shares.map((share) => steps?.[share])) if (packed) this.addPacked(packed, startMs / SLOT_MS);
  }

  /** Requests come in runs of one slot, each of which is summed in local variables. */
  addRows(columns: Columns, rows: Uint16Array): void {
    const { values, offsetsMs, durationsMicros, bytes: sizes } = columns;
    const { route, target } = columns.entries;
    const { slotMs } = this.steps;
    const { firstMs } = columns.listed;
    const flags = values.status.map(
      (status, entry) =>
        (isServerError(status) ? IS_ERROR : 0) |
        (showsPage(values.method[entry] as string, status) ? SHOWS_PAGE : 0) |
        (isTimed(status) ? IS_TIMED : 0),
    );
    const isPage = values.kind.map((kind) => kind === 'page');
    for (let index = 0; index < rows.length; ) {
      const slot = Math.floor((firstMs + (offsetsMs[rows[index] as number] as number)) / slotMs);
      const earliest = slot * slotMs - firstMs;
      const sums = this.sumsOf(slot);
      const { counts } = sums.latencies;
      const first = index;
      let bytes = 0;
      for (; index < rows.length; index++) {
        const row = rows[index] as number;
        const intoSlotMs = (offsetsMs[row] as number) - earliest;
        if (index > first && (intoSlotMs < 0 || intoSlotMs >= slotMs)) break;
        const flag = flags[route[row] as number] as number;
        bytes += sizes[row] as number;
        if (flag & IS_ERROR) sums.errors++;
        if (flag & SHOWS_PAGE && isPage[target[row] as number]) sums.pageViews++;
        if (flag & IS_TIMED) (counts[latencyBin(durationsMicros[row] as number)] as number)++;
      }
      sums.bytes += bytes;
      this.countRequests(slot, sums, index - first);
    }
  }

  /** For a tally whose steps are the slots since a summary's start. */
  pack(): PackedSteps {
    const [sums, latencies]: [number[], number[]] = [[], []];
    for (const [slot, step] of this.sums) {
      sums.push(slot, step.requests, step.pageViews, step.errors, step.bytes);
      step.latencies.packInto(latencies, slot * LATENCY_BINS);
    }
    return { sums: packFloats(sums), latencies: packInts(latencies) };
  }

  private addPacked(packed: PackedSteps, firstSlot: number): void {
    const numbers = unpackFloats(packed.sums);
    const countsBySlot: Uint32Array[] = [];
    for (let at = 0; at < numbers.length; at += 5) {
      const slot = numbers[at] as number;
      const sums = this.sumsOf(firstSlot + slot);
      this.countRequests(firstSlot + slot, sums, numbers[at + 1] as number);
      sums.pageViews += numbers[at + 2] as number;
      sums.errors += numbers[at + 3] as number;
      sums.bytes += numbers[at + 4] as number;
      countsBySlot[slot] = sums.latencies.counts;
    }
    if (!this.needsLatency) return;
    const pairs = unpackInts(packed.latencies);
    for (let at = 0; at < pairs.length; at += 2) {
      const key = pairs[at] as number;
      const counts = countsBySlot[(key / LATENCY_BINS) | 0] as Uint32Array;
      (counts[key % LATENCY_BINS] as number) += pairs[at + 1] as number;
    }
  }

  private countRequests(slot: number, sums: StepSums, requests: number): void {
    sums.requests += requests;
    this.requestsBySlot.set(slot, (this.requestsBySlot.get(slot) ?? 0) + requests);
  }

  private sumsOf(slot: number): StepSums {
    const step = this.steps.stepOf(slot);
    if (!this.sums.has(step)) this.sums.set(step, new StepSums());
    return this.sums.get(step) as StepSums;
  }
}
