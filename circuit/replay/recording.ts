import type { LogPage } from '@/circuit/sim/change-log';
import { Simulator } from '@/circuit/sim/simulator';
import type { Taps } from '@/circuit/sim/taps';
import { PageCursor } from './page-cursor';
import { type History, Playhead } from './playhead';
import { OUTLINE, type SpanLimits, Spans } from './spans';

/**
 * The changes of probed nets. The board's own simulator logs them as it runs. What it ran before they were probed, or
 * what has been dropped for room, is run again by a second simulator, the *scout*, which is built when first needed.
 */
export class Recording {
  spans: Spans;
  /** Goes up when other nets are recorded. */
  edition = 0;
  private taps: Taps | undefined;
  private outliner: PageCursor | undefined;
  private places = new Map<number, number>();
  private probed: readonly number[] = [];
  private searched: readonly number[] = [];
  private scout: Playhead | undefined;
  /** Whether the scout records the right nets, in a past that still holds. */
  private isScoutReady = false;

  constructor(
    private readonly simulator: Simulator,
    private readonly history: History,
    private readonly limits: SpanLimits,
    readonly nowMs: () => number,
  ) {
    this.spans = new Spans(limits);
  }

  probe(nets: readonly number[]): void {
    this.probed = nets;
    this.record();
  }

  /** The nets of a condition, which are recorded along with the probes. */
  search(nets: readonly number[]): void {
    this.searched = nets;
    this.record();
  }

  placeOf(net: number): number {
    return this.places.get(net)!;
  }

  /** Only while some net is recorded. */
  newCursor(): PageCursor {
    return new PageCursor(this.taps!);
  }

  /** Brings the spans up to the present tick. */
  flush(): void {
    this.simulator.flushLog();
  }

  trim(): void {
    this.spans.trim();
  }

  forgetAfter(tick: number): void {
    this.spans.forgetAfter(tick);
    if (this.scout && this.scout.simulator.tick >= tick) this.isScoutReady = false;
  }

  /** Works for about this long on recording the ticks from one to another. Call it again until it has begun to. */
  replay(fromTick: number, toTick: number, mostMs: number): void {
    this.trim();
    this.scout ??= new Playhead(new Simulator(this.simulator.board, {}, this.simulator), this.history, this.nowMs);
    const { scout } = this;
    const checkpoint = this.isScoutReady ? scout.shortcutTo(fromTick) : this.history.checkpoints.before(fromTick);
    if (checkpoint) scout.jumpTo(checkpoint);
    if (!this.isScoutReady) scout.simulator.record(this.taps!.nets, this.keep);
    this.isScoutReady = true;
    scout.runFor(toTick, mostMs);
    scout.simulator.flushLog();
  }

  /** Nets that are no longer wanted are left in, unless none is wanted, as that keeps the past of the others. */
  private record(): void {
    const nets = [...new Set([...this.probed, ...this.searched])];
    if (nets.length > 0 ? nets.every((net) => this.places.has(net)) : this.places.size === 0) return;
    this.edition++;
    this.spans = new Spans(this.limits);
    this.isScoutReady = false;
    this.places = new Map();
    this.taps = this.simulator.record(nets, this.keep);
    this.outliner = new PageCursor(this.taps);
    this.places = new Map(nets.map((net, place) => [net, place]));
  }

  private readonly keep = (page: LogPage): void => {
    const cursor = this.outliner!;
    cursor.open(page, this.places.values());
    const outline = cursor.states.slice();
    for (let steady = outline.length; steady > 0 && cursor.nextTick < Infinity; steady -= cursor.changeCount) {
      cursor.step();
      for (let index = 0; index < cursor.changeCount; index++) {
        outline[cursor.changed[index]!] = OUTLINE.changes;
        cursor.drop(cursor.changed[index]!);
      }
    }
    this.spans.add(page, outline);
  };
}
