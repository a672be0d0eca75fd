import { CONTROLLER } from '@/audio/sfz/controller-numbers';
import { SLOT, SWITCH, SWITCH_VELOCITY, UNSET } from '@/audio/sfz/opcodes';
import type { Instrument } from '@/audio/sfz/region';
import { Controllers } from './controllers';
import { ANY } from './events';
import { Keyboard } from './keyboard';
import { KEY_COUNT, type Layer, Layers } from './layer';
import { DRAW, Note } from './note';
import { FAILED } from './sample-memory';
import type { Stage } from './stage';
import { KEY_DOWN, KEY_PEDALLED, KEY_UP, type Voice } from './voice';

/** What MIDI's "reset all controllers" puts back. Volume and pan are not among them. */
const RESETTABLE = (
  ['modulation', 'expression', 'sustain', 'sostenuto', 'softPedal', 'bend', 'channelPressure'] as const
).map((name) => CONTROLLER[name]);

/** One instrument being played: chooses the regions of each note, and decides which voices end. */
export class Part {
  readonly controllers: Controllers;
  readonly layers: Layers;
  private readonly keyboard: Keyboard;
  private readonly chokingGroups: Set<number>;
  private readonly note = new Note();
  // By key: whether voices of it have just been released, and whether it is up with `rt_dead` samples still to play.
  private readonly wasReleased = new Uint8Array(KEY_COUNT);
  private readonly awaitsPedal = new Uint8Array(KEY_COUNT);
  /** The controllers before the latest change, which tell a pedal going down from one that stays down. */
  private readonly lastPositions: Float64Array;
  private readonly startPositions: Float64Array;

  constructor(
    instrument: Instrument,
    prefix: string,
    private readonly stage: Stage,
  ) {
    const { regions } = instrument;
    this.controllers = new Controllers(instrument);
    this.lastPositions = this.controllers.positions.slice();
    this.startPositions = this.controllers.positions.slice();
    this.layers = new Layers(regions, prefix, stage.memory);
    this.keyboard = new Keyboard(regions, this.layers);
    this.chokingGroups = new Set(regions.map(({ values }) => values[SLOT.off_by]!));
    // Files write off_by=0 to undo an inherited choke; group 0 is every region that names no group.
    this.chokingGroups.delete(0);
    stage.pool.reserveModulators(regions.reduce((most, { modulators }) => Math.max(most, modulators.length), 0));
  }

  noteOn(source: number, key: number, velocity: number, offset: number): void {
    this.keyboard.press(key, velocity, source);
    this.keyboard.downFrames[key] = this.stage.frame + offset;
    this.countKeys();
    this.trigger(this.layers.onAttack[key]!, key, KEY_DOWN, offset);
  }

  /** `source` and `key` may be ANY. */
  noteOff(source: number, key: number, offset: number): void {
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) {
      const voice = voices[index]!;
      if (voice.keyState !== KEY_DOWN) continue;
      const { note } = voice;
      if ((key !== ANY && note.key !== key) || (source !== ANY && note.source !== source) || !this.owns(voice))
        continue;
      if (this.isHeldByPedal(voice)) voice.keyState = KEY_PEDALLED;
      else this.release(voice, offset);
    }
    for (let each = Math.max(0, key); each < (key === ANY ? KEY_COUNT : key + 1); each++) {
      if (this.keyboard.lift(each)) {
        this.countKeys();
        this.awaitsPedal[each] = 1;
        this.trigger(this.layers.onKeyUp[each]!, each, KEY_UP, offset);
      }
      this.startReleaseSamples(each, offset);
    }
  }

  /** Takes up a controller that has been moved. `key` is that of a key pressure, or ANY. */
  followController(controller: number, key: number, offset: number): void {
    const { controllers } = this;
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) {
      const voice = voices[index]!;
      if (!this.owns(voice)) continue;
      voice.renderUntil(offset);
      voice.readControllers();
      this.followPedals(voice, controller, offset);
    }
    // Files repeat a controller's value, and a pedal that stays up makes no noise.
    const hasMoved = key !== ANY || this.lastPositions[controller] !== controllers.positions[controller];
    this.lastPositions[controller] = controllers.positions[controller]!;
    for (let each = 0; each < KEY_COUNT; each++) this.startReleaseSamples(each, offset);
    if (hasMoved && this.layers.onController.length > 0) this.triggerByController(controller, key, offset);
    if (controllers.isClaimed(controller)) return;
    if (controller === CONTROLLER.allNotesOff) this.noteOff(ANY, ANY, offset);
    else if (controller === CONTROLLER.allSoundOff) this.silence(offset);
    else if (controller === CONTROLLER.resetControllers) this.resetControllers(offset);
  }

  private resetControllers(offset: number): void {
    this.controllers.keyPressures.fill(0);
    for (let index = 0; index < RESETTABLE.length; index++) {
      const controller = RESETTABLE[index]!;
      this.controllers.positions[controller] = this.startPositions[controller]!;
      this.followController(controller, ANY, offset);
    }
  }

  silence(offset: number): void {
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) if (this.owns(voices[index]!)) voices[index]!.cut(offset, false);
    for (let key = 0; key < KEY_COUNT; key++) this.keyboard.lift(key);
    this.awaitsPedal.fill(0);
    this.countKeys();
  }

  private owns(voice: Voice): boolean {
    return voice.isActive && voice.controllers === this.controllers;
  }

  private countKeys(): void {
    this.controllers.positions[CONTROLLER.keysDown] = this.keyboard.keysDown;
    this.controllers.positions[CONTROLLER.gate] = Math.min(1, this.keyboard.keysDown);
  }

  private isHeldByPedal(voice: Voice): boolean {
    return voice.isLatched || this.controllers.isPedalDown(voice.layer.region.values, SLOT.sustain_sw);
  }

  private followPedals(voice: Voice, controller: number, offset: number): void {
    const { values } = voice.layer.region;
    if (controller === values[SLOT.sostenuto_cc]) {
      const wasUp = this.lastPositions[controller]! * 127 + 1e-6 < values[SLOT.sostenuto_lo]!;
      const isCaught = voice.isLatched || (wasUp && voice.keyState === KEY_DOWN);
      voice.isLatched = isCaught && this.controllers.isPedalDown(values, SLOT.sostenuto_sw);
    }
    if (voice.keyState === KEY_PEDALLED && !this.isHeldByPedal(voice)) this.release(voice, offset);
  }

  private release(voice: Voice, offset: number): void {
    this.wasReleased[voice.note.key] = 1;
    voice.release(offset);
  }

  /** Called after a walk over the voices, never during one: starting a voice can reorder the pool. */
  private startReleaseSamples(key: number, offset: number): void {
    if (this.wasReleased[key]) this.trigger(this.layers.onRelease[key]!, key, KEY_UP, offset);
    this.wasReleased[key] = 0;
    if (!this.awaitsPedal[key]) return;
    const layers = this.layers.onDeadRelease[key]!;
    if (layers.length > 0 && this.controllers.isPedalDown(layers[0]!.region.values, SLOT.sustain_sw)) return;
    this.awaitsPedal[key] = 0;
    this.trigger(layers, key, KEY_UP, offset);
  }

  private trigger(layers: Layer[], key: number, keyState: number, offset: number): void {
    if (layers.length === 0) return;
    const { note, keyboard, stage } = this;
    this.beginNote(keyboard.sources[key]!);
    note.key = key;
    note.keyDelta = keyboard.previousKey < 0 ? 0 : key - keyboard.previousKey;
    note.heldSeconds = (stage.frame + offset - keyboard.downFrames[key]!) / stage.sampleRate;
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index]!;
      const isPrevious = layer.region.values[SLOT.sw_vel] === SWITCH_VELOCITY.previous;
      note.velocity = isPrevious ? keyboard.previousVelocity : keyboard.velocities[key]!;
      this.offer(layer, keyState, offset);
    }
  }

  /** These regions play once to their end, at their own pitch and at full velocity. */
  private triggerByController(controller: number, key: number, offset: number): void {
    const { note, controllers } = this;
    const layers = this.layers.onController;
    this.beginNote(ANY);
    note.keyDelta = note.heldSeconds = 0;
    for (let index = 0; index < layers.length; index++) {
      const { values, triggers } = layers[index]!.region;
      if (key !== ANY && (key < values[SLOT.lokey]! || key > values[SLOT.hikey]!)) continue;
      note.key = key === ANY ? Math.max(0, values[SLOT.pitch_keycenter]!) | 0 : key;
      note.velocity = Math.max(1, values[SLOT.hivel]!) | 0;
      for (let each = 0; each < triggers.length; each++) {
        if (triggers[each]!.controller !== controller) continue;
        controllers.focusOn(note);
        if (controllers.isWithin(triggers[each]!)) this.offer(layers[index]!, KEY_UP, offset);
      }
    }
  }

  private beginNote(source: number): void {
    const { note } = this;
    note.serial = (note.serial + 1) & 0xfff_ffff;
    note.source = source;
    note.alternate = this.keyboard.alternate;
    this.stage.random.fill(note.draws);
  }

  /** Starts the layer for `note`, if all of its conditions hold. */
  private offer(layer: Layer, keyState: number, offset: number): void {
    const { note, controllers } = this;
    const { region, turn } = layer;
    const { values } = region;
    // As in sfizz, every note in the key range takes a turn, whether or not the region sounds.
    layer.turn = turn + 1 < values[SLOT.seq_length]! ? turn + 1 : 0;
    if (turn + 1 !== values[SLOT.seq_position]) return;
    if (note.velocity < values[SLOT.lovel]! || note.velocity > values[SLOT.hivel]!) return;
    const draw = note.draws[DRAW.layer]!;
    if (draw < values[SLOT.lorand]! || draw >= values[SLOT.hirand]! || !this.keyboard.allows(values)) return;
    if (region.controllerRanges.length > 0) {
      controllers.focusOn(note);
      if (!controllers.allow(region)) return;
    }
    this.cutRivals(layer, offset);
    if (layer.sample.state !== FAILED) this.stage.pool.take(offset).start(layer, controllers, note, keyState, offset);
  }

  /** Applies the choke group and the polyphony limits of a layer that is about to start. */
  private cutRivals({ region: { values }, scope }: Layer, offset: number): void {
    const { note } = this;
    const group = values[SLOT.group]!;
    const limit = values[SLOT.polyphony]!;
    const keyLimit = values[SLOT.note_polyphony]!;
    const chokes = this.chokingGroups.has(group);
    if (!chokes && limit === UNSET && keyLimit === UNSET) return;
    const { voices, count } = this.stage.pool;
    let inScope = 0;
    let onKey = 0;
    // Newest first, so that the oldest are the ones over a limit.
    for (let index = count - 1; index >= 0; index--) {
      const voice = voices[index]!;
      if (!this.owns(voice) || voice.isCut || voice.note.serial === note.serial) continue;
      const other = voice.layer.region.values;
      const isSameKind = other[SLOT.group] === group && other[SLOT.trigger] === values[SLOT.trigger];
      const isOverLimit = limit !== UNSET && voice.layer.scope === scope && ++inScope >= limit;
      const isOverKeyLimit = keyLimit !== UNSET && isSameKind && voice.note.key === note.key && ++onKey >= keyLimit;
      const isMasked = values[SLOT.note_selfmask] === SWITCH.off || voice.note.velocity <= note.velocity;
      if ((chokes && other[SLOT.off_by] === group) || isOverLimit || (isOverKeyLimit && isMasked)) voice.choke(offset);
    }
  }
}
