import { ENVELOPE_FIELD } from '@/audio/sfz/opcodes';

const DELAY = 0;
const ATTACK = 1;
const HOLD = 2;
const DECAY = 3;
const SUSTAIN = 4;
const RELEASE = 5;
const ENDED = 6;

/** Decay and release follow exp(-9 t / T), as sfizz's do. */
const TIME_CONSTANTS = 9;
const SILENCE = 1e-4;
/** Longer than any note, and still a small integer. */
const FOREVER_FRAMES = 2 ** 30 - 1;

/** Within a stage, each frame's level is the last one's times `factor` plus `increment`. */
export class Envelope {
  level = 0;
  factor = 1;
  increment = 0;
  stageFramesLeft = 0;
  private stage = ENDED;

  /** It reads the opcodes of `values` that begin at `firstSlot`. */
  constructor(
    private readonly values: Float64Array,
    private readonly firstSlot: number,
    private readonly sampleRate: number,
  ) {}

  get hasEnded(): boolean {
    return this.stage === ENDED;
  }

  /** Whether it has yet to reach its peak, so that `level` says little of how loud the note is. */
  get isRising(): boolean {
    return this.stage <= ATTACK;
  }

  start(): void {
    this.enter(DELAY);
  }

  /** Falls from the present level. A fall that is already faster goes on. */
  release(seconds: number): void {
    if (this.stage === ENDED) return;
    const rate = this.fallRate(seconds);
    if (this.stage === RELEASE && this.factor <= Math.exp(-rate)) return;
    this.stage = RELEASE;
    this.fall(rate, SILENCE);
    if (this.stageFramesLeft <= 0) this.enter(ENDED);
  }

  advance(frames: number): void {
    for (let left = frames; left > 0; ) {
      const span = Math.min(left, this.stageFramesLeft);
      if (this.factor === 1) this.level += this.increment * span;
      else this.level *= this.factor ** span;
      left -= span;
      this.stageFramesLeft -= span;
      if (this.stageFramesLeft === 0) this.enter(this.stage === SUSTAIN ? SUSTAIN : Math.min(ENDED, this.stage + 1));
    }
  }

  private enter(stage: number): void {
    const { values, firstSlot } = this;
    const sustain = values[firstSlot + ENVELOPE_FIELD.sustain]! / 100;
    this.stage = stage === SUSTAIN && sustain <= SILENCE ? ENDED : stage;
    this.factor = 1;
    this.increment = 0;
    switch (this.stage) {
      case DELAY:
        this.level = 0;
        this.stageFramesLeft = this.framesOf(ENVELOPE_FIELD.delay);
        break;
      case ATTACK:
        this.level = values[firstSlot + ENVELOPE_FIELD.start]! / 100;
        this.stageFramesLeft = this.framesOf(ENVELOPE_FIELD.attack);
        this.increment = (1 - this.level) / Math.max(1, this.stageFramesLeft);
        break;
      case HOLD:
        this.level = 1;
        this.stageFramesLeft = this.framesOf(ENVELOPE_FIELD.hold);
        break;
      case DECAY:
        this.fall(this.fallRate(values[firstSlot + ENVELOPE_FIELD.decay]!), Math.max(SILENCE, sustain));
        break;
      default:
        this.level = this.stage === SUSTAIN ? sustain : 0;
        this.stageFramesLeft = FOREVER_FRAMES;
    }
    if (this.stageFramesLeft <= 0) this.enter(this.stage + 1);
  }

  private framesOf(field: number): number {
    return Math.round(this.values[this.firstSlot + field]! * this.sampleRate);
  }

  private fallRate(seconds: number): number {
    return TIME_CONSTANTS / Math.max(1, seconds * this.sampleRate);
  }

  private fall(rate: number, floor: number): void {
    this.factor = Math.exp(-rate);
    this.increment = 0;
    this.stageFramesLeft = this.level > floor ? Math.ceil(Math.log(this.level / floor) / rate) : 0;
  }
}
