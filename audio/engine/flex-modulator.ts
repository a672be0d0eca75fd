import type { Random } from '@/audio/random';
import {
  EG_FIELD,
  FIRST_POINT,
  FIRST_STEP,
  FIRST_WAVE,
  FLEX_LFO_FIELD,
  MAX_WAVES,
  MODULATOR,
  POINT_FIELD,
  POINT_SIZE,
  TARGET,
  VAR_FIELD,
  WAVE_FIELD,
  WAVE_SIZE,
} from '@/audio/sfz/modulator-opcodes';
import { UNSET } from '@/audio/sfz/opcodes';
import type { Modulator } from '@/audio/sfz/region';
import { STRAIGHT_SHAPE } from './envelope';

const SINE = 1;
/** Waves 2 to 5 are pulses that are high for these shares of a cycle. */
const FIRST_PULSE = 2;
const PULSE_WIDTHS = Float64Array.of(0.75, 0.5, 0.25, 0.125);
const SAW_UP = 6;
const SAW_DOWN = 7;
const SAMPLE_AND_HOLD = 12;

/** One `lfoN`, `egN` or `varN` of a voice. The three share a class, since a voice is made before its region is known. */
export class FlexModulator {
  value = 0;
  kind = 0;
  /** An envelope is past its last point. */
  hasEnded = false;
  private slot = 0;
  /** An LFO's age, or an envelope's time since its last point. */
  private seconds = 0;
  private cycles = 0;
  private heldHalfCycle = 0;
  private heldValue = 0;
  /** The point that an envelope is heading for, and the level that it comes from. */
  private point = 0;
  private from = 0;
  private isReleased = false;

  /** It is the voice's modulator number `index`, and `offsets` is how far the modulators have moved each target. */
  constructor(
    private readonly values: Float64Array,
    private readonly offsets: Float64Array,
    private readonly index: number,
    private readonly stage: { sampleRate: number; random: Random },
  ) {}

  start({ kind, slot }: Modulator): void {
    this.kind = kind;
    this.slot = slot;
    this.value = this.seconds = this.cycles = this.from = 0;
    this.point = 0;
    this.heldHalfCycle = Number.NaN;
    this.hasEnded = this.isReleased = false;
  }

  /** An envelope leaves for the point after its sustain, from wherever it is. */
  release(): void {
    if (this.kind !== MODULATOR.eg || this.isReleased) return;
    this.isReleased = true;
    const sustain = this.values[this.slot + EG_FIELD.sustain]!;
    if (this.point > sustain) return;
    this.point = (sustain | 0) + 1;
    this.from = this.value;
    this.seconds = 0;
  }

  advance(frames: number): void {
    this.seconds += frames / this.stage.sampleRate;
    if (this.kind === MODULATOR.lfo) this.oscillate(frames);
    else if (this.kind === MODULATOR.eg) this.followPoints();
    else this.value = this.values[this.slot + VAR_FIELD.value]!;
  }

  private followPoints(): void {
    const { values, slot } = this;
    for (; this.point < values[slot + EG_FIELD.points]!; this.point++) {
      const at = slot + FIRST_POINT + this.point * POINT_SIZE;
      const time = values[at + POINT_FIELD.time]!;
      const level = values[at + POINT_FIELD.level]!;
      if (this.seconds < time) {
        const shape = values[at + POINT_FIELD.shape]!;
        const elapsed = this.seconds / time;
        const way = Math.abs(shape) < STRAIGHT_SHAPE ? elapsed : Math.expm1(shape * elapsed) / Math.expm1(shape);
        this.value = this.from + (level - this.from) * way;
        return;
      }
      this.value = level;
      if (!this.isReleased && this.point === Math.floor(values[slot + EG_FIELD.sustain]!)) return;
      this.from = level;
      this.seconds -= time;
    }
    this.hasEnded = true;
  }

  private oscillate(frames: number): void {
    const { values, slot } = this;
    const running = this.seconds - values[slot + FLEX_LFO_FIELD.delay]!;
    const count = values[slot + FLEX_LFO_FIELD.count]!;
    this.value = 0;
    if (running < 0 || (count > 0 && this.cycles >= count)) return;
    const hertz = values[slot + FLEX_LFO_FIELD.freq]! + this.offsets[TARGET.freq_lfo + this.index]!;
    this.cycles += (hertz * frames) / this.stage.sampleRate;
    for (let wave = 0; wave < MAX_WAVES; wave++) {
      const at = slot + FIRST_WAVE + wave * WAVE_SIZE;
      if (wave === 0 || values[at + WAVE_FIELD.wave] !== UNSET) this.addWave(at, wave === 0);
    }
    const fade = values[slot + FLEX_LFO_FIELD.fade]!;
    if (running < fade) this.value *= running / fade;
  }

  private addWave(at: number, isFirst: boolean): void {
    const { values, slot } = this;
    // UNSET becomes 0 here, the triangle.
    const wave = values[at + WAVE_FIELD.wave]! | 0;
    const turns = this.cycles * values[at + WAVE_FIELD.ratio]! + values[slot + FLEX_LFO_FIELD.phase]!;
    const phase = turns - Math.floor(turns);
    const steps = isFirst ? values[slot + FLEX_LFO_FIELD.steps]! | 0 : 0;
    let level = phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
    if (steps > 0) level = values[slot + FIRST_STEP + Math.min(steps - 1, (phase * steps) | 0)]! / 100;
    else if (wave === SINE) level = Math.sin(2 * Math.PI * phase);
    else if (wave >= FIRST_PULSE && wave < SAW_UP) level = phase < PULSE_WIDTHS[wave - FIRST_PULSE]! ? 1 : -1;
    else if (wave === SAW_UP) level = 2 * phase - 1;
    else if (wave === SAW_DOWN) level = 1 - 2 * phase;
    else if (wave === SAMPLE_AND_HOLD || wave < 0) {
      if (this.heldHalfCycle !== Math.floor(2 * turns)) {
        this.heldHalfCycle = Math.floor(2 * turns);
        this.stage.random.advance();
        this.heldValue = 2 * this.stage.random.value - 1;
      }
      level = this.heldValue;
    }
    this.value += level * values[at + WAVE_FIELD.scale]! + values[at + WAVE_FIELD.offset]!;
  }
}
