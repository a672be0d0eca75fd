import type { GateArray } from './gate-array';
import { ENTRY, HEADER, LIST, LIST_END, LOG, logBytesPerTick } from './kernel/layout';
import type { Taps } from './taps';

/** Every change of the tapped lanes after `firstTick`, up to `lastTick`. */
export interface LogPage {
  firstTick: number;
  lastTick: number;
  /** The outputs of each tap in `firstTick`, as bits. */
  firstLanes: Uint16Array;
  /** As LOG describes them. Marks count from `firstTick`. They lie in the kernel's memory, so copy them to keep them. */
  entries: Int32Array;
}

/** Small enough to stay in the processor's cache, and to be read from its start for any tick in it. */
const PAGE_BYTES = 2 ** 16;
/** Twice this fits in a mark. */
const PAGE_TICKS = 2 ** 29;

/** Runs the gates while nets are recorded, and cuts the kernel's log into pages. */
export class ChangeLog {
  private readonly start: number;
  private readonly mostTicksPerRun: number;
  private firstTick = 0;
  private firstLanes!: Uint16Array;
  private handedTick = 0;

  constructor(
    private readonly gates: GateArray,
    private readonly taps: Taps,
    tick: number,
    private readonly onPage: (page: LogPage) => void,
  ) {
    this.start = gates.memory.read(LIST.log);
    this.mostTicksPerRun = Math.max(1, Math.floor((LOG.bytes - PAGE_BYTES) / logBytesPerTick(taps.blocks.length)));
    this.begin(tick);
  }

  /** Empties the log, and starts a page with the lanes as they are. */
  begin(tick: number): void {
    const { memory } = this.gates;
    this.firstTick = tick;
    this.handedTick = tick;
    this.firstLanes = new Uint16Array(this.taps.blocks.length);
    for (const [tap, block] of this.taps.blocks.entries()) this.firstLanes[tap] = memory.laneBits(block);
    memory.write(this.start, LOG.markBit);
    memory.write(LIST.log + LIST_END, this.start + ENTRY);
  }

  handOver(lastTick: number): void {
    if (lastTick === this.handedTick) return;
    this.handedTick = lastTick;
    const { memory } = this.gates;
    const entries = memory.words.subarray(this.start / ENTRY, memory.read(LIST.log + LIST_END) / ENTRY);
    this.onPage({ firstTick: this.firstTick, lastTick, firstLanes: this.firstLanes, entries });
  }

  /** As `GateArray.run`, from this tick. */
  run(tick: number, maxTicks: number): number {
    const { gates } = this;
    const { memory } = gates;
    if (memory.read(LIST.log + LIST_END) - this.start >= PAGE_BYTES || tick - this.firstTick > PAGE_TICKS) {
      this.handOver(tick);
      this.begin(tick);
    }
    const mark = LOG.markBit + (tick - this.firstTick);
    if (!gates.isIdle) {
      memory.write(HEADER.tickMark, mark);
      return gates.run(Math.min(maxTicks, this.mostTicksPerRun));
    }
    // The host can act only in the last tick. If no mark reaches that far, it is left to a new page.
    if (maxTicks > PAGE_TICKS) return maxTicks - 1;
    memory.write(HEADER.tickMark, mark + maxTicks - 1);
    gates.markTick();
    return maxTicks;
  }
}
