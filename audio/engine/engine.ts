import type { Sample } from '@/audio/samples/sample';
import { CONTROLLER, CONTROLLER_COUNT } from '@/audio/sfz/controller-numbers';
import type { Instrument } from '@/audio/sfz/region';
import { ANY, EVENT, EventQueue, FRAME, KIND, NUMBER, PART, SOURCE, STRIDE, VALUE } from './events';
import { BLOCK_FRAMES, LEFT_BUS, RIGHT_BUS, WINDOW } from './layout';
import { Limiter } from './limiter';
import { Part } from './part';
import type { SamplesInUse } from './sample-memory';
import { Stage } from './stage';

export interface EngineOptions {
  /** Keep the output under full scale, however many notes sound. */
  limit?: boolean;
  /** Past this, decoded samples that are not sounding make way for new ones. */
  memoryLimitBytes?: number;
}

export interface SoundingRegion {
  /** Its index in the instrument's regions. */
  region: number;
  key: number;
  velocity: number;
}

/** The sampler, the same in the worklet and in Node. Loading and scheduling allocate; `render` does not. */
export class Engine {
  private readonly stage: Stage;
  private readonly parts: (Part | undefined)[] = [];
  private readonly queue = new EventQueue();
  private readonly limiter: Limiter | undefined;

  constructor(sampleRate: number, { limit, memoryLimitBytes = Number.POSITIVE_INFINITY }: EngineOptions = {}) {
    this.stage = new Stage(sampleRate, memoryLimitBytes);
    this.limiter = limit ? new Limiter(sampleRate) : undefined;
  }

  get voiceCount(): number {
    return this.stage.pool.count;
  }

  /** Whether a note waits for a sample that `takeWantedSamples` has not named yet. */
  get wantsSamples(): boolean {
    return this.stage.memory.hasWanted;
  }

  takeWantedSamples(): string[] {
    return this.stage.memory.takeWanted();
  }

  /** Notes wait for their sample until it is added, as undefined if it cannot be had. Gives the names evicted for it. */
  addSample(name: string, sample: Sample | undefined): string[] {
    return this.stage.memory.add(name, sample, () => this.samplesInUse());
  }

  /** The name of a region's sample is `prefix` and its path. */
  setPart(part: number, instrument: Instrument, prefix = ''): void {
    this.parts[part]?.silence(0);
    this.parts[part] = new Part(instrument, prefix, this.stage);
  }

  /** Takes what `packEvents` gives. */
  schedule(events: Float64Array): void {
    for (let at = 0; at < events.length; at += STRIDE) {
      if (events[at + KIND] === EVENT.place) this.stage.placements.reserve(events[at + SOURCE]!);
    }
    this.queue.add(events);
  }

  /** Drops the events to come and fades out what sounds. */
  cancel(): void {
    this.queue.clear();
    for (const part of this.parts) part?.silence(0);
  }

  sounding(): SoundingRegion[] {
    return this.stage.pool
      .active()
      .filter(({ isCut, isWaiting }) => !isCut && !isWaiting)
      .map(({ layer, note: { key, velocity } }) => ({ region: layer.index, key, velocity }));
  }

  private samplesInUse(): SamplesInUse {
    const sounding = new Set(this.stage.pool.active().map(({ layer }) => layer.sample));
    const scheduled: SamplesInUse['scheduled'] = new Set();
    const events = this.queue.waiting();
    for (let at = 0; at < events.length; at += STRIDE) {
      if (events[at + KIND] !== EVENT.noteOn) continue;
      this.parts[events[at + PART]!]?.layers.collectSamples(events[at + NUMBER]!, scheduled);
    }
    return { sounding, scheduled };
  }

  /** Writes the BLOCK_FRAMES frames that begin at `frame`. */
  render(frame: number, left: Float32Array, right: Float32Array): void {
    const { stage, queue, parts } = this;
    const { floats } = stage.memory;
    stage.frame = frame;
    floats.fill(0, LEFT_BUS, WINDOW);
    for (let at = queue.takeDue(stage); at >= 0; at = queue.takeDue(stage)) {
      const part = queue.data[at + PART]! | 0;
      if (queue.data[at + KIND] === EVENT.place) {
        stage.placements.move(queue.data[at + SOURCE]! | 0, queue.data, at + NUMBER);
      } else if (part !== ANY) this.dispatch(parts[part], at);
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
    const value = Number.isFinite(data[at + VALUE]!) ? data[at + VALUE]! : 0;
    const position = Math.min(1, Math.max(0, value / 127));
    const { positions, keyPressures } = part.controllers;
    const isKey = number >= 0 && number <= 127;
    switch (data[at + KIND]! | 0) {
      case EVENT.noteOn:
        if (isKey && value > 0) part.noteOn(source, number, Math.min(127, Math.max(1, Math.round(value))) | 0, offset);
        break;
      case EVENT.noteOff:
        positions[CONTROLLER.releaseVelocity] = position;
        if (isKey || number === ANY) part.noteOff(source, number, offset);
        break;
      case EVENT.controller:
        if (number < 0 || number >= CONTROLLER_COUNT) break;
        positions[number] = number === CONTROLLER.tempo ? Math.min(1000, Math.max(0, value)) : position;
        part.followController(number, ANY, offset);
        break;
      case EVENT.bend:
        positions[CONTROLLER.bend] = Math.min(1, Math.max(-1, value));
        part.followController(CONTROLLER.bend, ANY, offset);
        break;
      case EVENT.keyPressure:
        if (!isKey) break;
        keyPressures[number] = position;
        part.followController(CONTROLLER.keyPressure, number, offset);
        break;
    }
  }
}
