import type { Random } from '@/audio/random';
import { FAST_FADE_SECONDS, LOOP_MODE, OFF_MODE, OPCODE_ROWS, SLOT, UNSET } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';
import type { Controllers } from './controllers';
import { Envelope } from './envelope';
import { Filter } from './filter';
import {
  BLOCK_FRAMES,
  ENVELOPE,
  ENVELOPE_FACTOR,
  ENVELOPE_INCREMENT,
  GAIN_SLOPES,
  GAINS,
  MAX_STEP,
  OVERRUN_FRAMES,
  SCRATCH,
} from './layout';
import { Lfo } from './lfo';
import { CENT, DECIBEL, Note, noteCents, noteCutoffCents, noteGain } from './note';
import { Playhead } from './playhead';
import type { SampleMemory, StoredSample } from './sample-memory';

/** A release of no time at all would click. */
const SHORTEST_RELEASE_SECONDS = 0.006;

export const KEY_DOWN = 0;
export const KEY_PEDALLED = 1;
export const KEY_UP = 2;

/**
 * One region sounding for one note. Voices are made once and used again. Each has its own place in the block, so an
 * event splits the block only for the voices that it touches. `offset` arguments are frames into the block.
 */
export class Voice {
  readonly note = new Note();
  region!: Region;
  /** Those of the part that plays it, which is also how a part knows its voices. */
  controllers!: Controllers;
  keyState = KEY_UP;
  isActive = false;
  /** Choked or stolen: it is on its way out, and no longer counts towards any limit. */
  isCut = false;
  hasSounded = false;

  /** The region's opcodes with the controllers applied. */
  private readonly values = new Float64Array(OPCODE_ROWS.length);
  /** First channel to left and to right, then the second channel's. `gains` glide to `targetGains` over a span. */
  private readonly gains = new Float64Array(4);
  private readonly targetGains = new Float64Array(4);
  private readonly playhead = new Playhead();
  private readonly amplitudeEnvelope: Envelope;
  private readonly filterEnvelope: Envelope;
  private readonly pitchEnvelope: Envelope;
  private readonly amplitudeLfo: Lfo;
  private readonly pitchLfo: Lfo;
  private readonly filter: Filter;
  private sample!: StoredSample;
  private nextOffset = 0;
  private hasFilter = false;
  private isModulated = false;
  private gain = 0;
  private tremolo = 0;
  private step = 0;
  private cutoffHertz = 0;
  private randomDecibels = 0;
  private randomCents = 0;
  private randomCutoffCents = 0;

  constructor(
    private readonly memory: SampleMemory,
    private readonly sampleRate: number,
    private readonly random: Random,
  ) {
    this.amplitudeEnvelope = new Envelope(this.values, SLOT.ampeg_delay, sampleRate);
    this.filterEnvelope = new Envelope(this.values, SLOT.fileg_delay, sampleRate);
    this.pitchEnvelope = new Envelope(this.values, SLOT.pitcheg_delay, sampleRate);
    this.amplitudeLfo = new Lfo(this.values, SLOT.amplfo_delay, sampleRate);
    this.pitchLfo = new Lfo(this.values, SLOT.pitchlfo_delay, sampleRate);
    this.filter = new Filter(sampleRate);
  }

  get loudness(): number {
    return this.gain * (this.amplitudeEnvelope.isRising ? 1 : this.amplitudeEnvelope.level);
  }

  /** A release sample starts with its key already up, and plays once to its end. */
  start(region: Region, sample: StoredSample, controllers: Controllers, note: Note, keyState: number, offset: number) {
    const { values, random } = this;
    this.region = region;
    this.sample = sample;
    this.controllers = controllers;
    this.note.copy(note);
    this.keyState = keyState;
    this.isCut = this.hasSounded = false;
    this.randomDecibels = region.values[SLOT.amp_random]! * random.next();
    this.randomCents = region.values[SLOT.pitch_random]! * (2 * random.next() - 1);
    this.randomCutoffCents = region.values[SLOT.fil_random]! * random.next();
    this.readControllers();
    this.gains.set(this.targetGains);
    this.tremolo = 1;
    values[SLOT.offset]! += values[SLOT.offset_random]! * random.next();
    this.playhead.begin(sample, values, keyState === KEY_DOWN);
    this.nextOffset = offset + Math.round(values[SLOT.delay]! * this.sampleRate);
    this.amplitudeEnvelope.start();
    this.filterEnvelope.start();
    this.pitchEnvelope.start();
    this.amplitudeLfo.start();
    this.pitchLfo.start();
    this.filter.reset();
    this.isActive = !this.playhead.hasEnded;
  }

  /** Takes up a change of a controller or of the pitch bend. */
  readControllers(): void {
    const { values, note, controllers, targetGains } = this;
    controllers.apply(this.region, values);
    const bendCents = Math.abs(controllers.bend) * values[controllers.bend > 0 ? SLOT.bend_up : SLOT.bend_down]!;
    const cents = noteCents(note, values) + bendCents + this.randomCents;
    this.step = Math.min(MAX_STEP, (Math.exp(cents * CENT) * this.sample.sampleRate) / this.sampleRate);
    this.playhead.step = this.step;

    this.hasFilter = values[SLOT.cutoff] !== UNSET;
    if (this.hasFilter) {
      this.cutoffHertz =
        values[SLOT.cutoff]! * Math.exp((noteCutoffCents(note, values) + this.randomCutoffCents) * CENT);
      this.filter.cutoffHertz = this.cutoffHertz;
      this.filter.resonanceDecibels = values[SLOT.resonance]!;
      this.filter.type = values[SLOT.fil_type]!;
    }
    // Once it is modulated it stays so, which lets a depth that goes to zero take effect.
    this.isModulated =
      (this.isModulated && this.hasSounded) ||
      values[SLOT.fileg_depth] !== 0 ||
      values[SLOT.pitcheg_depth] !== 0 ||
      values[SLOT.amplfo_depth] !== 0 ||
      values[SLOT.pitchlfo_depth] !== 0;

    this.gain = noteGain(note, this.region, values) * Math.exp(this.randomDecibels * DECIBEL);
    const angle = ((values[SLOT.pan]! + 100) / 400) * Math.PI;
    const left = this.gain * Math.SQRT2 * Math.cos(angle);
    const right = this.gain * Math.SQRT2 * Math.sin(angle);
    const ownSide = (100 + values[SLOT.width]!) / 200;
    const isMono = this.sample.channelCount === 1;
    targetGains[0] = isMono ? left : left * ownSide;
    targetGains[1] = isMono ? right : right * (1 - ownSide);
    targetGains[2] = left * (1 - ownSide);
    targetGains[3] = right * ownSide;
  }

  /** The key is up and no pedal holds it. */
  release(offset: number): void {
    this.keyState = KEY_UP;
    if (this.values[SLOT.loop_mode] === LOOP_MODE.one_shot) return;
    this.fade(this.values[SLOT.ampeg_release]!, offset);
    this.playhead.release();
    if (!this.isModulated) return;
    this.filterEnvelope.release(this.values[SLOT.fileg_release]!);
    this.pitchEnvelope.release(this.values[SLOT.pitcheg_release]!);
  }

  /** Another note ends this one, in the way that its off_mode asks. */
  choke(offset: number): void {
    const mode = this.values[SLOT.off_mode];
    const time = this.values[SLOT.off_time]!;
    if (mode === OFF_MODE.normal) this.cut(offset, this.values[SLOT.ampeg_release]!);
    else this.cut(offset, mode === OFF_MODE.fast || time === UNSET ? FAST_FADE_SECONDS : time);
  }

  cut(offset: number, seconds = FAST_FADE_SECONDS): void {
    this.isCut = true;
    this.keyState = KEY_UP;
    this.fade(seconds, offset);
  }

  private fade(seconds: number, offset: number): void {
    this.renderUntil(offset);
    this.amplitudeEnvelope.release(Math.max(SHORTEST_RELEASE_SECONDS, seconds));
    const isStillDelayed = this.nextOffset > offset;
    if (this.amplitudeEnvelope.hasEnded || isStillDelayed) this.isActive = false;
  }

  finishBlock(): void {
    this.renderUntil(BLOCK_FRAMES);
    this.nextOffset -= BLOCK_FRAMES;
  }

  renderUntil(offset: number): void {
    const { amplitudeEnvelope, playhead } = this;
    while (this.isActive && this.nextOffset < offset) {
      const frames = Math.min(offset - this.nextOffset, amplitudeEnvelope.stageFramesLeft);
      this.renderSpan(frames);
      this.nextOffset += frames;
      playhead.advance(frames);
      amplitudeEnvelope.advance(frames);
      this.hasSounded = true;
      this.isActive = !playhead.hasEnded && !amplitudeEnvelope.hasEnded;
    }
  }

  /** Renders frames that lie in one stage of the amplitude envelope. */
  private renderSpan(frames: number): void {
    const { memory, gains, targetGains } = this;
    const { floats, kernel } = memory;
    if (this.isModulated) this.modulate(frames);
    const { level, factor, increment } = this.amplitudeEnvelope;
    for (let lane = 0, value = level; lane < 4; lane++, value = value * factor + increment) {
      floats[ENVELOPE + lane] = value;
    }
    floats[ENVELOPE_FACTOR] = factor * factor * factor * factor;
    floats[ENVELOPE_INCREMENT] = 4 * increment;

    for (let channel = 0; channel < this.sample.channelCount; channel++) {
      this.playhead.read(memory, channel, frames);
      if (this.hasFilter) this.filter.run(floats, frames, channel);
      for (let extra = 0; extra < OVERRUN_FRAMES; extra++) floats[SCRATCH + frames + extra] = 0;
      for (let side = 0; side < 2; side++) {
        const route = 2 * channel + side;
        const slope = (targetGains[route]! * this.tremolo - gains[route]!) / BLOCK_FRAMES;
        floats[GAINS + side] = gains[route]!;
        floats[GAIN_SLOPES + side] = slope;
        gains[route]! += slope * frames;
      }
      kernel.mix(4 * this.nextOffset, 4 * frames);
    }
  }

  /** The slow modulators move once a span. */
  private modulate(frames: number): void {
    const { values, filterEnvelope, pitchEnvelope, amplitudeLfo, pitchLfo } = this;
    filterEnvelope.advance(frames);
    pitchEnvelope.advance(frames);
    amplitudeLfo.advance(frames);
    pitchLfo.advance(frames);
    const cents = pitchEnvelope.level * values[SLOT.pitcheg_depth]! + pitchLfo.value;
    this.playhead.step = Math.min(MAX_STEP, this.step * Math.exp(cents * CENT));
    this.filter.cutoffHertz = this.cutoffHertz * Math.exp(filterEnvelope.level * values[SLOT.fileg_depth]! * CENT);
    this.tremolo = Math.exp(amplitudeLfo.value * DECIBEL);
  }
}
