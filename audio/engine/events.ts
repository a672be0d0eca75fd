import { BLOCK_FRAMES } from './layout';

export const EVENT = {
  /** `number` is the key and `value` the velocity, from 1 to 127. */
  noteOn: 0,
  /** `part`, `source` and `number` may each be ANY. `value` is the release velocity. */
  noteOff: 1,
  /** `number` is the controller and `value` is from 0 to 127, or for the tempo in beats a minute. */
  controller: 2,
  /** `value` is from -1 to 1. */
  bend: 3,
  /** Moves the notes of `source`. `number` is the pan, from -1 to 1, and `value` the gain. */
  place: 4,
  /** Polyphonic aftertouch: `number` is the key and `value` is from 0 to 127. */
  keyPressure: 5,
} as const;

export const ANY = -1;

export interface EngineEvent {
  /** On the engine's clock. One that is past happens at once. */
  frame: number;
  kind: (typeof EVENT)[keyof typeof EVENT];
  /** The instrument, with its own controllers, round robins and choke groups. */
  part?: number;
  /** Who plays. A note-off ends only its own source's notes. */
  source?: number;
  number?: number;
  value?: number;
}

// A packed event is these six doubles.
export const FRAME = 0;
export const KIND = 1;
export const PART = 2;
export const SOURCE = 3;
export const NUMBER = 4;
export const VALUE = 5;
export const STRIDE = 6;

/** Sorts by time. Events of one frame keep their order. */
export function packEvents(events: EngineEvent[]): Float64Array<ArrayBuffer> {
  const packed = new Float64Array(events.length * STRIDE);
  events
    .toSorted((a, b) => a.frame - b.frame)
    .forEach(({ frame, kind, part = ANY, source = ANY, number = ANY, value = 0 }, index) => {
      packed.set([frame, kind, part, source, number, value], index * STRIDE);
    });
  return packed;
}

/** The events to come, in order. Only adding can allocate. */
export class EventQueue {
  data = new Float64Array(4096 * STRIDE);
  private head = 0;
  private tail = 0;

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  /** Merges from the back, so that events which come in order cost nothing more. */
  add(packed: Float64Array): void {
    if (this.tail + packed.length > this.data.length) this.makeRoom(packed.length);
    const { data } = this;
    let queued = this.tail - STRIDE;
    this.tail += packed.length;
    for (let added = packed.length - STRIDE, to = this.tail - STRIDE; added >= 0; to -= STRIDE) {
      const takesQueued = queued >= this.head && data[queued + FRAME]! > packed[added + FRAME]!;
      for (let field = 0; field < STRIDE; field++) {
        data[to + field] = takesQueued ? data[queued + field]! : packed[added + field]!;
      }
      if (takesQueued) queued -= STRIDE;
      else added -= STRIDE;
    }
  }

  /** Takes the next event that is due in the block which begins at `frame`, and gives its index in `data`, or -1. */
  takeDue({ frame }: { frame: number }): number {
    if (this.isEmpty || this.data[this.head + FRAME]! >= frame + BLOCK_FRAMES) return -1;
    this.head += STRIDE;
    return this.head - STRIDE;
  }

  /** The events to come. */
  waiting(): Float64Array {
    return this.data.subarray(this.head, this.tail);
  }

  /** Drops the events to come. Moves stay, since they say where a source is rather than what it plays. */
  clear(): void {
    const { data } = this;
    let kept = this.head;
    for (let at = this.head; at < this.tail; at += STRIDE) {
      if (data[at + KIND] !== EVENT.place) continue;
      data.copyWithin(kept, at, at + STRIDE);
      kept += STRIDE;
    }
    this.tail = kept;
  }

  private makeRoom(extra: number): void {
    const waiting = this.waiting();
    if (2 * (waiting.length + extra) > this.data.length) this.data = new Float64Array(2 * (waiting.length + extra));
    this.data.set(waiting);
    this.head = 0;
    this.tail = waiting.length;
  }
}
