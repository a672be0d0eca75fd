import type { LogPage } from '@/circuit/sim/change-log';
import { countWhile } from './count-while';

export interface SpanLimits {
  logBytes: number;
  mostSpans: number;
}

/** What a net does in a stretch of time. */
export const OUTLINE = { off: 0, on: 1, changes: 2 } as const;

/** What is known of a stretch of time: the outline of each net, and for as long as there is room, every change. */
export interface Stretch {
  /** By place. */
  outline: Uint8Array;
  /** How long it is. Its spans may have been cut shorter. */
  ticks: number;
  page: LogPage | undefined;
}

/** The part of a stretch that is in use. Both ticks are included, so neighbours share one. */
export interface Span {
  fromTick: number;
  toTick: number;
  stretch: Stretch;
}

/** Pages are kept in multiples of this, which keeps them fewer than the spans, and lets one take another's buffer. */
const BUFFER_STEP_BYTES = 2 ** 14;
const MOST_SPARE_BUFFERS = 32;
const bytesOf = ({ entries, firstLanes }: LogPage) => entries.buffer.byteLength + firstLanes.byteLength;

/** What has been recorded, in tick order and in bounded memory. Old pages go first, and then old outlines are merged. */
export class Spans {
  bytes = 0;
  private spans: Span[] = [];
  /** Those that have their page, the oldest first. */
  private readonly detailed = new Set<Stretch>();

  /** Of dropped pages. A new buffer for each page would have the engine collect all its garbage over and over. */
  private readonly spareBuffers: ArrayBufferLike[] = [];

  constructor(private readonly limits: SpanLimits) {}

  get count(): number {
    return this.spans.length;
  }

  /** The first that goes on beyond this tick. It may begin later. */
  after(tick: number): Span | undefined {
    return this.spans[countWhile(this.spans, ({ toTick }) => toTick <= tick)];
  }

  add(handed: LogPage, outline: Uint8Array): void {
    const page = { ...handed, entries: this.copyOf(handed.entries) };
    const { firstTick: fromTick, lastTick: toTick } = page;
    const stretch = { outline, ticks: toTick - fromTick, page };
    this.replace(fromTick, toTick, [{ fromTick, toTick, stretch }]);
    this.detailed.add(stretch);
    this.bytes += bytesOf(page);
  }

  forgetAfter(tick: number): void {
    this.replace(tick, Infinity, []);
  }

  /** Gets back within the limits. */
  trim(): void {
    const { limits } = this;
    for (const stretch of this.detailed) {
      if (this.bytes <= limits.logBytes) break;
      this.dropPage(stretch);
    }
    if (this.spans.length <= limits.mostSpans) return;
    this.mergeOutlines((this.spans.at(-1)!.toTick - this.spans[0]!.fromTick) / (limits.mostSpans / 4));
    this.spans = this.spans.slice(-Math.floor(0.9 * limits.mostSpans));
  }

  private replace(fromTick: number, toTick: number, added: Span[]): void {
    const { spans } = this;
    const first = countWhile(spans, (span) => span.toTick <= fromTick);
    const covered = spans.slice(
      first,
      countWhile(spans, (span) => span.fromTick < toTick),
    );
    const before = covered.filter((span) => span.fromTick < fromTick).map((span) => ({ ...span, toTick: fromTick }));
    const after = covered.filter((span) => span.toTick > toTick).map((span) => ({ ...span, fromTick: toTick }));
    for (const span of covered) if (span.fromTick >= fromTick && span.toTick <= toTick) this.dropPage(span.stretch);
    spans.splice(first, covered.length, ...before, ...added, ...after);
  }

  private dropPage(stretch: Stretch): void {
    if (!this.detailed.delete(stretch)) return;
    this.bytes -= bytesOf(stretch.page!);
    if (this.spareBuffers.push(stretch.page!.entries.buffer) > MOST_SPARE_BUFFERS) this.spareBuffers.shift();
    stretch.page = undefined;
  }

  private copyOf(entries: Int32Array): Int32Array {
    const bytes = BUFFER_STEP_BYTES * Math.ceil(entries.byteLength / BUFFER_STEP_BYTES);
    const spare = this.spareBuffers.findLastIndex(({ byteLength }) => byteLength === bytes);
    const buffer = spare < 0 ? new ArrayBuffer(bytes) : this.spareBuffers.splice(spare, 1)[0]!;
    const copy = new Int32Array(buffer, 0, entries.length);
    copy.set(entries);
    return copy;
  }

  private mergeOutlines(mostTicks: number): void {
    const merged: Span[] = [];
    for (const span of this.spans) {
      const last = merged.at(-1);
      const ticks = span.toTick - (last?.fromTick ?? 0);
      if (last?.toTick !== span.fromTick || ticks > mostTicks || last.stretch.page || span.stretch.page)
        merged.push(span);
      else {
        const earlier = last.stretch.outline;
        const outline = span.stretch.outline.map((each, place) => (each === earlier[place] ? each : OUTLINE.changes));
        last.toTick = span.toTick;
        last.stretch = { outline, ticks: Math.max(ticks, last.stretch.ticks, span.stretch.ticks), page: undefined };
      }
    }
    this.spans = merged;
  }
}
