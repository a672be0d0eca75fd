import { Random } from '@/audio/random';
import type { Sample } from '@/audio/samples/sample';
import { clamp } from '@/audio/sfz/opcodes';
import type { Instrument } from '@/audio/sfz/region';
import { ANY, EVENT, EventQueue, FRAME, KIND, NUMBER, PART, SOURCE, VALUE } from './events';
import { BLOCK_FRAMES, LEFT_BUS, RIGHT_BUS, WINDOW } from './layout';
import { Limiter } from './limiter';
import { Part, type Stage } from './part';
import { SampleMemory } from './sample-memory';
import { VoicePool } from './voice-pool';

export interface EngineOptions {
  /** Keep the output under full scale, however many notes sound. */
  limit?: boolean;
}

/** The sampler, the same in the worklet and in Node. Loading and scheduling allocate; `render` makes no object. */
export class Engine {
  private readonly stage: Stage;
  private readonly parts: (Part | undefined)[] = [];
  private readonly queue = new EventQueue();
  private readonly limiter: Limiter | undefined;

  constructor(sampleRate: number, { limit }: EngineOptions = {}) {
    const memory = new SampleMemory();
    const random = new Random();
    this.stage = { memory, random, sampleRate, pool: new VoicePool(memory, sampleRate, random), frame: 0 };
    this.limiter = limit ? new Limiter(sampleRate) : undefined;
  }

  get voiceCount(): number {
    return this.stage.pool.count;
  }

  /** Until its sample is added, a region is silent. */
  addSample(path: string, sample: Sample): void {
    this.stage.memory.add(path, sample);
  }

  setPart(part: number, instrument: Instrument): void {
    this.parts[part]?.silence(0);
    this.parts[part] = new Part(instrument, this.stage);
  }

  /** Takes what `packEvents` gives. */
  schedule(events: Float64Array): void {
    this.queue.add(events);
  }

  /** Drops the events to come and fades out what sounds. */
  cancel(): void {
    this.queue.clear();
    for (const part of this.parts) part?.silence(0);
  }

  /** Writes the BLOCK_FRAMES frames that begin at `frame`. */
  render(frame: number, left: Float32Array, right: Float32Array): void {
    const { stage, queue, parts } = this;
    const { floats } = stage.memory;
    stage.frame = frame;
    floats.fill(0, LEFT_BUS, WINDOW);
    for (let at = queue.takeBefore(frame + BLOCK_FRAMES); at >= 0; at = queue.takeBefore(frame + BLOCK_FRAMES)) {
      const part = queue.data[at + PART]! | 0;
      if (part !== ANY) this.dispatch(parts[part], at);
      else for (let each = 0; each < parts.length; each++) this.dispatch(parts[each], at);
    }
    stage.pool.finishBlock();
    for (let index = 0; index < BLOCK_FRAMES; index++) {
      left[index] = floats[LEFT_BUS + index]!;
      right[index] = floats[RIGHT_BUS + index]!;
    }
    this.limiter?.process(left, right);
  }

  private dispatch(part: Part | undefined, at: number): void {
    if (!part) return;
    const { data } = this.queue;
    const offset = Math.max(0, data[at + FRAME]! - this.stage.frame) | 0;
    const source = data[at + SOURCE]! | 0;
    const number = data[at + NUMBER]! | 0;
    const value = data[at + VALUE]!;
    const isKey = number >= 0 && number <= 127;
    switch (data[at + KIND]) {
      case EVENT.noteOn:
        if (isKey && value > 0) part.noteOn(source, number, clamp(Math.round(value), 1, 127), offset);
        break;
      case EVENT.noteOff:
        if (isKey || number === ANY) part.noteOff(source, number, offset);
        break;
      case EVENT.controller:
        part.setController(number, value || 0, offset);
        break;
      case EVENT.bend:
        part.setBend(clamp(value || 0, -1, 1), offset);
        break;
    }
  }
}
