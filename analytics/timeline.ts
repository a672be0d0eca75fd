import { SLOT_MS } from '@/ingest/format/summary';
import { StepSums, type Steps, StepTally } from '@/ingest/format/summary-steps';
import { VisitorTally } from '@/ingest/format/summary-visitors';
import { MINUTE_MS, type TimeZone } from '@/platform/days';
import type { Figures } from './figures';
import { indexAt, type Range, type Step, stepStarts } from './time-range';

const NO_SUMS = new StepSums();

function figuresOf({ requests, pageViews, bytes, errors, latencies }: StepSums, visitors: number): Figures {
  const [p50 = null, p95 = null, p99 = null] =
    requests > 0 ? [0.5, 0.95, 0.99].map((at) => latencies.percentileMs(at)) : [];
  const errorRate = requests > 0 ? errors / requests : null;
  return { visitors, pageViews, requests, bytes, errors, errorRate, p50, p95, p99 };
}

/** The headline figures of a range, in all and for each step of its chart. */
export class Timeline implements Steps {
  readonly slotMs: number;
  readonly steps: StepTally;
  readonly visitors: VisitorTally;
  private readonly startsMs: number[];

  constructor(range: Range, step: Step, zone: TimeZone) {
    this.startsMs = stepStarts(range, step, zone);
    this.slotMs = step === 'minute' ? MINUTE_MS : SLOT_MS;
    this.steps = new StepTally(this, true);
    this.visitors = new VisitorTally(this);
  }

  /** The first step takes a slot in whose middle the range begins. */
  stepOf = (slot: number) => indexAt(this.startsMs, slot * this.slotMs);

  toFigures() {
    const { steps, visitors } = this;
    const timeline = this.startsMs.map((ms, step) => ({
      time: new Date(ms).toISOString(),
      ...figuresOf(steps.sums.get(step) ?? NO_SUMS, visitors.byStep.get(step) ?? 0),
    }));
    return { ...figuresOf(steps.total, visitors.total), timeline };
  }
}
