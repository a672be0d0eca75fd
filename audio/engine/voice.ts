import { MAX_VALUES, TARGET } from '@/audio/sfz/modulator-opcodes';
import { FAST_FADE_SECONDS, LOOP_MODE, OFF_MODE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { type Controllers, Smoothing } from './controllers';
import { Envelope } from './envelope';
import { FilterChain } from './filter-chain';
import type { Layer } from './layer';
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
import { Modulators } from './modulators';
import { applyNote, CENT, DRAW, Note } from './note';
import { Panner } from './panner';
import { Playhead } from './playhead';
import { FAILED, READY } from './sample-memory';
import type { Stage } from './stage';

/** A release of no time at all would click. */
const SHORTEST_RELEASE_SECONDS = 0.006;
const STEAL_FADE_SECONDS = 0.012;

export const KEY_DOWN = 0;
export const KEY_PEDALLED = 1;
export const KEY_UP = 2;

/**
 * One region sounding for one note. Voices are made once and used again. Each has its own place in the block, so an
 * event splits the block only for the voices that it touches. `offset` arguments are frames into the block.
 */
export class Voice {
  readonly note = new Note();
  layer!: Layer;
  /** Those of the part that plays it, which is also how a part knows its voices. */
  controllers!: Controllers;
  keyState = KEY_UP;
  /** The sostenuto pedal went down while its key was. */
  isLatched = false;
  isActive = false;
  /** Choked or stolen: it is on its way out, and no longer counts towards any limit. */
  isCut = false;
  hasSounded = false;
  /** Its sample is still loading. */
  isWaiting = false;
  readonly modulators: Modulators;
  readonly panner: Panner;

  /** The region's opcodes with the controllers and the note applied. */
  private readonly values = new Float64Array(MAX_VALUES);
  /** These glide to the panner's over a block. */
  private readonly gains = new Float64Array(4);
  private readonly playhead = new Playhead();
  private readonly smoothing = new Smoothing();
  private readonly envelope: Envelope;
  private readonly filters: FilterChain;
  private nextOffset = 0;
  private channelCount = 0;
  private mayLoop = false;
  private isModulated = false;
  private waitedFrames = 0;
  /** For a note that was over before its sample came: the frames that it has left to be held, or -1. */
  private heldFramesLeft = -1;

  constructor(private readonly stage: Stage) {
    this.envelope = new Envelope(this.values, SLOT.ampeg_delay, stage.sampleRate);
    this.modulators = new Modulators(this.values, stage);
    this.filters = new FilterChain(this.values, this.modulators.offsets, stage.sampleRate);
    this.panner = new Panner(this.values, this.modulators.offsets, stage.placements);
  }

  isQuieterThan(other: Voice): boolean {
    const own = this.panner.level * (this.envelope.isRising ? 1 : this.envelope.level);
    return own < other.panner.level * (other.envelope.isRising ? 1 : other.envelope.level);
  }

  /** A release sample starts with its key already up, and plays once to its end. */
  start(layer: Layer, controllers: Controllers, note: Note, keyState: number, offset: number): void {
    this.layer = layer;
    this.controllers = controllers;
    this.note.copy(note);
    this.keyState = keyState;
    this.mayLoop = keyState === KEY_DOWN;
    this.isCut = this.hasSounded = this.isLatched = false;
    this.isActive = true;
    this.heldFramesLeft = -1;
    this.waitedFrames = 0 - offset;
    this.stage.memory.use(layer.sample);
    this.isWaiting = layer.sample.state !== READY;
    if (!this.isWaiting) this.begin(offset);
  }

  private begin(offset: number): void {
    const { values, layer, modulators } = this;
    const { draws } = this.note;
    this.isWaiting = false;
    this.channelCount = layer.sample.channelCount;
    this.isModulated = layer.isModulated;
    this.stage.random.fill(draws);
    this.smoothing.milliseconds = Number.POSITIVE_INFINITY;
    this.readValues();
    modulators.stop();
    if (this.isModulated) modulators.start(layer.region);
    this.filters.reset();
    this.tune();
    this.panner.update(this.channelCount, this.note.source);
    for (let route = 0; route < 4; route++) this.gains[route] = this.panner.gains[route]! * modulators.gain;
    values[SLOT.offset]! += values[SLOT.offset_random]! * draws[DRAW.offset]!;
    this.playhead.begin(layer.sample, values, this.mayLoop);
    const delay = values[SLOT.delay]! + values[SLOT.delay_random]! * draws[DRAW.delay]!;
    this.nextOffset = offset + (Math.round(delay * this.stage.sampleRate + values[SLOT.delay_samples]!) | 0);
    this.envelope.start();
    this.isActive = !this.playhead.hasEnded;
  }

  /** Takes up a change of a controller or of the pitch bend. */
  readControllers(): void {
    if (this.isWaiting) return;
    this.readValues();
    if (!this.isCut) this.envelope.refresh();
    this.modulators.refresh();
    this.tune();
    this.panner.update(this.channelCount, this.note.source);
  }

  private readValues(): void {
    const { values, note, controllers, smoothing } = this;
    controllers.focusOn(note);
    controllers.apply(this.layer.region, values, smoothing);
    smoothing.milliseconds = 0;
    applyNote(note, this.layer.region, values);
  }

  private tune(): void {
    const ratio = Math.exp((this.values[SLOT.tune]! + this.modulators.offsets[TARGET.pitch]!) * CENT);
    this.playhead.step = Math.min(MAX_STEP, (ratio * this.layer.sample.sampleRate) / this.stage.sampleRate);
    this.filters.tune();
  }

  /** The key is up and no pedal holds it. */
  release(offset: number): void {
    this.keyState = KEY_UP;
    if (this.isWaiting) this.heldFramesLeft = Math.max(0, this.waitedFrames + offset);
    if (this.isWaiting || this.values[SLOT.loop_mode] === LOOP_MODE.one_shot) return;
    this.renderUntil(offset);
    this.envelope.readRelease();
    if (!this.modulators.amplitudeEnvelope) this.fade(offset);
    this.playhead.release();
    this.modulators.release();
  }

  /** Another note ends this one, in the way that its off_mode asks. */
  choke(offset: number): void {
    const { values, envelope } = this;
    const mode = values[SLOT.off_mode]!;
    const time = values[SLOT.off_time]!;
    this.beginCut(offset);
    if (mode === OFF_MODE.normal) envelope.readRelease();
    else {
      envelope.seconds = mode === OFF_MODE.fast || time === UNSET ? FAST_FADE_SECONDS : time;
      envelope.shape = values[SLOT.off_shape]!;
    }
    this.fade(offset);
  }

  cut(offset: number, isStolen: boolean): void {
    this.beginCut(offset);
    this.envelope.seconds = isStolen ? STEAL_FADE_SECONDS : FAST_FADE_SECONDS;
    this.envelope.shape = UNSET;
    this.fade(offset);
  }

  private beginCut(offset: number): void {
    this.renderUntil(offset);
    this.isCut = true;
    this.keyState = KEY_UP;
  }

  /** Fades out in the envelope's `seconds`. */
  private fade(offset: number): void {
    const { envelope } = this;
    envelope.seconds = Math.max(SHORTEST_RELEASE_SECONDS, envelope.seconds);
    envelope.release();
    const isStillDelayed = this.nextOffset > offset;
    if (envelope.hasEnded || isStillDelayed || this.isWaiting) this.isActive = false;
  }

  finishBlock(): void {
    if (this.isWaiting || this.heldFramesLeft >= 0) this.catchUp();
    if (this.isWaiting) return;
    this.renderUntil(BLOCK_FRAMES);
    this.nextOffset -= BLOCK_FRAMES;
    if (this.smoothing.isMoving) {
      this.smoothing.milliseconds = (1000 * BLOCK_FRAMES) / this.stage.sampleRate;
      this.readControllers();
    }
    const standIn = this.modulators.amplitudeEnvelope;
    if (standIn?.hasEnded && !this.isCut && (standIn.value <= 0 || this.keyState === KEY_UP)) this.cut(0, false);
  }

  /** A note that had to wait for its sample is played late, at its full length. */
  private catchUp(): void {
    if (this.isWaiting) {
      this.waitedFrames += BLOCK_FRAMES;
      if (this.layer.sample.state === FAILED) this.isActive = false;
      if (this.layer.sample.state !== READY || !this.isActive) return;
      this.begin(0);
    }
    if (this.heldFramesLeft >= 0 && this.heldFramesLeft < BLOCK_FRAMES) this.release(this.heldFramesLeft);
    this.heldFramesLeft = Math.max(-1, this.heldFramesLeft - BLOCK_FRAMES);
  }

  renderUntil(offset: number): void {
    const { envelope, playhead } = this;
    while (this.isActive && !this.isWaiting && this.nextOffset < offset) {
      const frames = Math.min(offset - this.nextOffset, envelope.stageFramesLeft);
      if (this.isModulated) this.modulate(frames);
      this.renderSpan(frames);
      this.nextOffset += frames;
      playhead.advance(frames);
      envelope.advance(frames);
      this.hasSounded = true;
      this.isActive = !playhead.hasEnded && !envelope.hasEnded;
    }
  }

  private modulate(frames: number): void {
    this.modulators.advance(frames);
    this.tune();
    if (this.layer.region.routes.length > 0) this.panner.update(this.channelCount, this.note.source);
  }

  /** Renders frames that lie in one stage of the amplitude envelope. */
  private renderSpan(frames: number): void {
    const { gains, filters } = this;
    const { memory } = this.stage;
    const { floats, kernel } = memory;
    const { level, factor, increment } = this.envelope;
    for (let lane = 0, value = level; lane < 4; lane++, value = value * factor + increment) {
      floats[ENVELOPE + lane] = value;
    }
    floats[ENVELOPE_FACTOR] = factor * factor * factor * factor;
    floats[ENVELOPE_INCREMENT] = increment * (1 + factor) * (1 + factor * factor);

    for (let channel = 0; channel < this.channelCount; channel++) {
      this.playhead.read(memory, channel, frames);
      if (filters.isOn) filters.run(floats, frames, channel);
      for (let extra = 0; extra < OVERRUN_FRAMES; extra++) floats[SCRATCH + frames + extra] = 0;
      for (let side = 0; side < 2; side++) {
        const route = 2 * channel + side;
        const slope = (this.panner.gains[route]! * this.modulators.gain - gains[route]!) / BLOCK_FRAMES;
        floats[GAINS + side] = gains[route]!;
        floats[GAIN_SLOPES + side] = slope;
        gains[route]! += slope * frames;
      }
      kernel.mix(4 * this.nextOffset, 4 * frames);
    }
  }
}
