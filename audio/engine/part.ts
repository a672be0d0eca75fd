import type { Random } from '@/audio/random';
import { SLOT, TRIGGER, UNSET } from '@/audio/sfz/opcodes';
import type { Instrument, Region } from '@/audio/sfz/region';
import { Controllers, SUSTAIN_PEDAL } from './controllers';
import { ANY } from './events';
import { Note } from './note';
import type { SampleMemory } from './sample-memory';
import { KEY_DOWN, KEY_PEDALLED, KEY_UP, type Voice } from './voice';
import type { VoicePool } from './voice-pool';

const KEY_COUNT = 128;
const ALL_SOUND_OFF = 120;
const ALL_NOTES_OFF = 123;

/** What the parts of one engine share. */
export interface Stage {
  memory: SampleMemory;
  pool: VoicePool;
  random: Random;
  sampleRate: number;
  /** The first frame of the block being rendered. */
  frame: number;
}

/** A region with its place in the round robin. */
interface Layer {
  region: Region;
  turns: number;
}

function layersByKey(regions: Region[], ...triggers: number[]): Layer[][] {
  const byKey = Array.from({ length: KEY_COUNT }, (): Layer[] => []);
  for (const region of regions) {
    if (!triggers.includes(region.values[SLOT.trigger]!)) continue;
    const layer = { region, turns: 0 };
    const highest = region.values[SLOT.hikey]!;
    for (let key = Math.max(0, region.values[SLOT.lokey]!); key <= highest; key++) byKey[key]!.push(layer);
  }
  return byKey;
}

/** One instrument being played: chooses the regions of each note, and decides which voices end. */
export class Part {
  private readonly controllers: Controllers;
  private readonly onAttack: Layer[][];
  private readonly onRelease: Layer[][];
  private readonly onKeyUp: Layer[][];
  private readonly chokingGroups: Set<number>;
  private readonly switchKeys: Set<number>;
  private keySwitch: number;
  private readonly note = new Note();
  private keysDown = 0;
  // By key: its last note-on, whether it is down, and whether a note-off has just ended voices of it.
  private readonly velocities = new Uint8Array(KEY_COUNT);
  private readonly downFrames = new Float64Array(KEY_COUNT);
  private readonly isDown = new Uint8Array(KEY_COUNT);
  private readonly wasReleased = new Uint8Array(KEY_COUNT);

  constructor(
    instrument: Instrument,
    private readonly stage: Stage,
  ) {
    const { regions } = instrument;
    const allOf = (slot: number) => regions.map(({ values }) => values[slot]!).filter((value) => value !== UNSET);
    this.controllers = new Controllers(instrument);
    this.onAttack = layersByKey(regions, TRIGGER.attack, TRIGGER.first, TRIGGER.legato);
    this.onRelease = layersByKey(regions, TRIGGER.release);
    this.onKeyUp = layersByKey(regions, TRIGGER.release_key);
    this.chokingGroups = new Set(allOf(SLOT.off_by));
    // Files write off_by=0 to undo an inherited choke; group 0 is every region that names no group.
    this.chokingGroups.delete(0);
    this.switchKeys = new Set(allOf(SLOT.sw_last));
    this.keySwitch = allOf(SLOT.sw_default).at(-1) ?? UNSET;
  }

  noteOn(source: number, key: number, velocity: number, offset: number): void {
    if (this.switchKeys.has(key)) this.keySwitch = key;
    if (!this.isDown[key]) this.keysDown++;
    this.isDown[key] = 1;
    this.velocities[key] = velocity;
    this.downFrames[key] = this.stage.frame + offset;
    this.trigger(this.onAttack, source, key, KEY_DOWN, offset);
  }

  /** `source` and `key` may be ANY. */
  noteOff(source: number, key: number, offset: number): void {
    const { voices, count } = this.stage.pool;
    const isPedalDown = this.controllers.isPedalDown;
    for (let index = 0; index < count; index++) {
      const voice = voices[index]!;
      if (voice.keyState !== KEY_DOWN || !this.owns(voice)) continue;
      const { note } = voice;
      if ((source !== ANY && note.source !== source) || (key !== ANY && note.key !== key)) continue;
      if (isPedalDown) voice.keyState = KEY_PEDALLED;
      else this.release(voice, offset);
    }
    for (let each = Math.max(0, key); each < (key === ANY ? KEY_COUNT : key + 1); each++) {
      if (this.isDown[each]) {
        this.isDown[each] = 0;
        this.keysDown--;
        this.trigger(this.onKeyUp, source, each, KEY_UP, offset);
      }
      this.startReleaseSamples(each, offset);
    }
  }

  setController(controller: number, value: number, offset: number): void {
    this.controllers.set(controller, value);
    this.updateVoices(offset);
    if (controller === ALL_NOTES_OFF) this.noteOff(ANY, ANY, offset);
    else if (controller === ALL_SOUND_OFF) this.silence(offset);
    else if (controller === SUSTAIN_PEDAL && !this.controllers.isPedalDown) this.liftPedal(offset);
  }

  setBend(bend: number, offset: number): void {
    this.controllers.bend = bend;
    this.updateVoices(offset);
  }

  silence(offset: number): void {
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) if (this.owns(voices[index]!)) voices[index]!.cut(offset);
    this.isDown.fill(0);
    this.keysDown = 0;
  }

  private owns(voice: Voice): boolean {
    return voice.isActive && voice.controllers === this.controllers;
  }

  private updateVoices(offset: number): void {
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) {
      const voice = voices[index]!;
      if (!this.owns(voice)) continue;
      voice.renderUntil(offset);
      voice.readControllers();
    }
  }

  private liftPedal(offset: number): void {
    const { voices, count } = this.stage.pool;
    for (let index = 0; index < count; index++) {
      const voice = voices[index]!;
      if (voice.keyState === KEY_PEDALLED && this.owns(voice)) this.release(voice, offset);
    }
    for (let key = 0; key < KEY_COUNT; key++) this.startReleaseSamples(key, offset);
  }

  private release(voice: Voice, offset: number): void {
    this.wasReleased[voice.note.key] = 1;
    voice.release(offset);
  }

  /** Called after a walk over the voices, never during one: starting a voice can reorder the pool. */
  private startReleaseSamples(key: number, offset: number): void {
    if (this.wasReleased[key]) this.trigger(this.onRelease, ANY, key, KEY_UP, offset);
    this.wasReleased[key] = 0;
  }

  private trigger(byKey: Layer[][], source: number, key: number, keyState: number, offset: number): void {
    const layers = byKey[key]!;
    if (layers.length === 0) return;
    const { note, stage } = this;
    note.serial++;
    note.source = source;
    note.key = key;
    note.velocity = this.velocities[key]!;
    note.heldSeconds = (stage.frame + offset - this.downFrames[key]!) / stage.sampleRate;
    const draw = stage.random.next();
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index]!;
      const { region } = layer;
      const { values } = region;
      // As in sfizz, every note in the key range takes a turn, whether or not the region sounds.
      if (layer.turns++ % values[SLOT.seq_length]! !== values[SLOT.seq_position]! - 1) continue;
      if (draw < values[SLOT.lorand]! || draw >= values[SLOT.hirand]! || !this.matches(region)) continue;
      this.cutRivals(region, offset);
      const sample = stage.memory.get(region.sample);
      if (sample) stage.pool.take(offset).start(region, sample, this.controllers, note, keyState, offset);
    }
  }

  private matches(region: Region): boolean {
    const { values } = region;
    const { velocity } = this.note;
    if (velocity < values[SLOT.lovel]! || velocity > values[SLOT.hivel]!) return false;
    if (values[SLOT.sw_last] !== UNSET && values[SLOT.sw_last] !== this.keySwitch) return false;
    if (values[SLOT.trigger] === (this.keysDown > 1 ? TRIGGER.first : TRIGGER.legato)) return false;
    return this.controllers.allow(region);
  }

  /** Applies the choke group and the polyphony limits of a region that is about to start. */
  private cutRivals(region: Region, offset: number): void {
    const group = region.values[SLOT.group]!;
    const limit = region.values[SLOT.polyphony]!;
    const keyLimit = region.values[SLOT.note_polyphony]!;
    const chokes = this.chokingGroups.has(group);
    if (!chokes && limit === UNSET && keyLimit === UNSET) return;
    const { voices, count } = this.stage.pool;
    let inScope = 0;
    let onKey = 0;
    // Newest first, so that the oldest are the ones over a limit.
    for (let index = count - 1; index >= 0; index--) {
      const voice = voices[index]!;
      if (!this.owns(voice) || voice.isCut || voice.note.serial === this.note.serial) continue;
      const other = voice.region.values;
      const isSameKind = other[SLOT.group] === group && other[SLOT.trigger] === region.values[SLOT.trigger];
      const isOverLimit =
        limit !== UNSET && voice.region.polyphonyScope === region.polyphonyScope && ++inScope >= limit;
      const isOverKeyLimit =
        keyLimit !== UNSET && isSameKind && voice.note.key === this.note.key && ++onKey >= keyLimit;
      if ((chokes && other[SLOT.off_by] === group) || isOverLimit || isOverKeyLimit) voice.choke(offset);
    }
  }
}
