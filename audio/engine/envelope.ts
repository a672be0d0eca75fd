import { ENVELOPE_FIELD, UNSET } from '@/audio/sfz/opcodes';

const DELAY = 0;
const ATTACK = 1;
const HOLD = 2;
const DECAY = 3;
const SUSTAIN = 4;
const RELEASE = 5;
const ENDED = 6;

/** By stage, the opcode that gives its time, or for the sustain its level. */
const { delay, attack, hold, decay, sustain, release } = ENVELOPE_FIELD;
const STAGE_FIELDS = Uint8Array.of(delay, attack, hold, decay, sustain, release, release);

/** Without a shape, decay and release follow exp(-9 t / T), as sfizz's do. */
const TIME_CONSTANTS = 9;
const SILENCE = 1e-4;
/** Longer than any note, and still a small integer. */
const FOREVER_FRAMES = 2 ** 30 - 1;
const SUSTAIN_GLIDE_FRAMES = 256;
export const STRAIGHT_SHAPE = 0.01;

/** Within a stage, each frame's level is the last one's times `factor` plus `increment`. */
export class Envelope {
  level = 0;
  factor = 1;
  increment = 0;
  stageFramesLeft = 0;
  /** The arguments of `release`: its time, and its shape or UNSET. */
  seconds = 0;
  shape = 0;
  private stage = ENDED;
  /** The opcode's value when the stage began. */
  private stageValue = 0;
  private floor = 0;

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

  /** Sets `seconds` and `shape` to those of its own release opcodes. */
  readRelease(): void {
    this.seconds = this.values[this.firstSlot + ENVELOPE_FIELD.release]!;
    this.shape = this.values[this.firstSlot + ENVELOPE_FIELD.release_shape]!;
  }

  /** Falls from the present level. A fall that is already faster goes on. */
  release(): void {
    if (this.stage === ENDED) return;
    const { stage, factor, increment, stageFramesLeft } = this;
    this.stage = RELEASE;
    this.stageValue = this.values[this.firstSlot + ENVELOPE_FIELD.release]!;
    this.floor = SILENCE;
    this.fall();
    if (stage === RELEASE && stageFramesLeft <= this.stageFramesLeft) {
      this.factor = factor;
      this.increment = increment;
      this.stageFramesLeft = stageFramesLeft;
    } else if (this.stageFramesLeft <= 0) this.enter(ENDED);
  }

  /** With `X_dynamic`, a controller also changes the stage that is under way. */
  refresh(): void {
    const { values, firstSlot, stage, stageValue } = this;
    if (values[firstSlot + ENVELOPE_FIELD.dynamic] === 0 || stage === ENDED) return;
    const value = values[firstSlot + STAGE_FIELDS[stage]!]!;
    if (value === stageValue && stage !== DECAY) return;
    this.stageValue = value;
    if (stage === DECAY) this.enter(DECAY);
    else if (stage === SUSTAIN) {
      this.stageFramesLeft = SUSTAIN_GLIDE_FRAMES;
      this.increment = (value / 100 - this.level) / SUSTAIN_GLIDE_FRAMES;
    } else if (stage === RELEASE) {
      this.stageFramesLeft = FOREVER_FRAMES;
      this.readRelease();
      this.seconds = Math.max(this.seconds, SUSTAIN_GLIDE_FRAMES / this.sampleRate);
      this.release();
    } else {
      this.stageFramesLeft = Math.max(1, Math.round((this.stageFramesLeft * value) / stageValue)) | 0;
      if (stage === ATTACK) this.rise();
    }
  }

  advance(frames: number): void {
    for (let left = frames; left > 0; ) {
      const span = Math.min(left, this.stageFramesLeft);
      if (this.factor === 1) this.level += this.increment * span;
      else {
        const asymptote = this.increment / (1 - this.factor);
        this.level = asymptote + (this.level - asymptote) * this.factor ** span;
      }
      left -= span;
      this.stageFramesLeft -= span;
      if (this.stageFramesLeft === 0) this.enter(this.stage === SUSTAIN ? SUSTAIN : Math.min(ENDED, this.stage + 1));
    }
  }

  /** Begins a stage, or the first after it that takes any time. */
  private enter(first: number): void {
    const { values, firstSlot } = this;
    const sustainLevel = values[firstSlot + ENVELOPE_FIELD.sustain]! / 100;
    this.stageFramesLeft = 0;
    for (let stage = first; this.stageFramesLeft <= 0; stage++) {
      this.stage = stage === SUSTAIN && sustainLevel <= SILENCE ? ENDED : stage;
      this.stageValue = values[firstSlot + STAGE_FIELDS[stage]!]!;
      this.stageFramesLeft = stage < DECAY ? Math.round(this.stageValue * this.sampleRate) | 0 : FOREVER_FRAMES;
      this.factor = 1;
      this.increment = 0;
      if (stage === ATTACK) {
        this.level = values[firstSlot + ENVELOPE_FIELD.start]! / 100;
        if (this.stageFramesLeft > 0) this.rise();
      } else if (stage === DECAY) {
        this.seconds = this.stageValue;
        this.shape = values[firstSlot + ENVELOPE_FIELD.decay_shape]!;
        this.floor = Math.max(SILENCE, sustainLevel);
        this.fall();
      } else this.level = stage === HOLD ? 1 : this.stage === SUSTAIN ? sustainLevel : 0;
    }
  }

  /** A shape s covers the share (exp(s x) - 1) / (exp(s) - 1) of its way in the share x of its time. */
  private rise(): void {
    const shape = this.values[this.firstSlot + ENVELOPE_FIELD.attack_shape]!;
    const way = 1 - this.level;
    const isStraight = Math.abs(shape) < STRAIGHT_SHAPE;
    this.factor = isStraight ? 1 : Math.exp(shape / this.stageFramesLeft);
    this.increment = isStraight
      ? way / this.stageFramesLeft
      : (1 - this.factor) * (this.level - way / Math.expm1(shape));
  }

  /** Heads for zero in `seconds`, and stops at `floor`. */
  private fall(): void {
    const { level, floor, shape } = this;
    const frames = Math.max(1, this.seconds * this.sampleRate);
    if (level <= floor) this.stageFramesLeft = 0;
    else if (Math.abs(shape) < STRAIGHT_SHAPE) {
      this.factor = 1;
      this.increment = -level / frames;
      this.stageFramesLeft = Math.floor(frames * (1 - floor / level)) | 0;
    } else {
      const rate = (shape === UNSET ? -TIME_CONSTANTS : shape) / frames;
      const asymptote = shape === UNSET ? 0 : level + level / Math.expm1(shape);
      this.factor = Math.exp(rate);
      this.increment = (1 - this.factor) * asymptote;
      this.stageFramesLeft = Math.round(Math.log((floor - asymptote) / (level - asymptote)) / rate) | 0;
    }
  }
}
