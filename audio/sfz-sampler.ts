import { Frequency, type Unit } from 'tone';
import { type EngineEvent, EVENT } from './engine/events';
import { withEdits } from './folders';
import { type Progress, readInstrument } from './load-instrument';
import { channelsOf, LETTING_GO, type Song } from './midi-song';
import { DEFAULT_MEMORY_LIMIT_BYTES, SamplerNode, type SamplerNodeOptions } from './sampler-node';
import type { ParsedInstrument } from './sfz/parse';
import type { InstrumentFolder } from './sfz/paths';
import { type Region, rangesOf } from './sfz/region';

/** Names such as "C4", or hertz as everywhere in Tone.js. Each sounds as the nearest key. */
type Notes = Unit.Frequency | Unit.Frequency[];

export interface SfzSamplerOptions extends SamplerNodeOptions {
  /** How much `load` decodes before it resolves. The other samples load when a note asks for them. */
  preloadBytes?: number;
}

const DEFAULT_PRELOAD_BYTES = 64 * 2 ** 20;
/** Notes played by hand have a part of their own, before those of a song's sixteen channels. */
const HAND = 0;
const FIRST_CHANNEL = 1;
const TRANSPORT_BREAKS = ['stop', 'pause', 'loopEnd'] as const;

/** How far a region is from middle C at a firm velocity, which is what people try first. */
function remoteness(region: Region): number {
  const { lokey, hikey, lovel, hivel } = rangesOf(region);
  return Math.max(0, lokey - 60, 60 - hikey) + Math.max(0, lovel - 100, 100 - hivel);
}

/**
 * An SFZ instrument for Tone.js.
 * @example
 * const piano = new SfzSampler().toDestination();
 * await piano.load(bankFolder, 'AcousticGrandPiano.sfz');
 * piano.triggerAttackRelease(['C4', 'E4', 'G4'], '2n');
 */
export class SfzSampler extends SamplerNode {
  readonly name = 'SfzSampler';
  private readonly preloadBytes: number;
  private opened: { folder: InstrumentFolder; file: string; instrument: ParsedInstrument } | undefined;
  private readonly parts = new Set([HAND]);
  private loadCount = 0;
  /** While it is synced: the ids of what it has put on the Transport. */
  private transportEvents: number[] | undefined;
  /** The pedals too, since the events that would lift them are on the Transport. */
  private readonly releaseAtBreak = (time: number) => {
    for (const event of LETTING_GO) this.send(time, event);
  };

  constructor(options: SfzSamplerOptions = {}) {
    super(options);
    const { preloadBytes = DEFAULT_PRELOAD_BYTES, memoryLimitBytes = DEFAULT_MEMORY_LIMIT_BYTES } = options;
    this.preloadBytes = Math.min(preloadBytes, memoryLimitBytes / 2);
  }

  /** Takes the place of the instrument before. A sample that cannot be loaded is a warning, and the rest plays. */
  load(folder: InstrumentFolder, file: string, onProgress?: Progress): Promise<ParsedInstrument> {
    return this.open(folder, file, {}, onProgress);
  }

  /** Reads the instrument again, with these texts in the place of its files. Decoded samples are kept. */
  async reload(texts: Record<string, string>, onProgress?: Progress): Promise<ParsedInstrument> {
    if (!this.opened) throw new Error('No instrument has been loaded.');
    return this.open(this.opened.folder, this.opened.file, texts, onProgress);
  }

  /** `velocity` is from 0 to 1. */
  triggerAttack(notes: Notes, time?: Unit.Time, velocity: Unit.NormalRange = 1): this {
    return this.sendNotes(EVENT.noteOn, notes, time, velocity * 127);
  }

  triggerRelease(notes: Notes, time?: Unit.Time): this {
    return this.sendNotes(EVENT.noteOff, notes, time, 0);
  }

  /** With a list of durations, each note has its own, and the last serves for the rest. */
  triggerAttackRelease(
    notes: Notes,
    duration: Unit.Time | Unit.Time[],
    time?: Unit.Time,
    velocity?: Unit.NormalRange,
  ): this {
    const start = this.secondsOf(time);
    const durations = [duration].flat();
    for (const [index, note] of [notes].flat().entries()) {
      const end = start + this.toSeconds(durations[index] ?? durations.at(-1));
      this.triggerAttack(note, start, velocity).triggerRelease(note, end);
    }
    return this;
  }

  override releaseAll(time?: Unit.Time): this {
    return super.releaseAll(time === undefined ? undefined : this.toSeconds(time));
  }

  /** `value` is from 0 to 127. Controller 64 is the sustain pedal. */
  setController(controller: number, value: number, time?: Unit.Time): this {
    return this.play(time, { kind: EVENT.controller, part: HAND, number: controller, value });
  }

  /** `bend` is from -1 to 1. */
  setBend(bend: number, time?: Unit.Time): this {
    return this.play(time, { kind: EVENT.bend, part: HAND, value: bend });
  }

  /** Every channel plays this instrument, and starts with fresh controllers. */
  override playSong(song: Song, time?: Unit.Time): this {
    if (!this.opened) throw new Error('No instrument has been loaded.');
    const parts = channelsOf(song).map((channel) => FIRST_CHANNEL + channel);
    for (const part of parts) this.parts.add(part);
    this.setPart(parts, this.opened.instrument, this.opened.folder);
    const events = song.events.flatMap((event) =>
      (event.part === undefined ? parts : [FIRST_CHANNEL + event.part]).map((part) => ({ ...event, part })),
    );
    return super.playSong({ ...song, events }, time);
  }

  /** From now on, times are the Transport's, and notes and pedals are released when it stops, pauses or loops. */
  sync(): this {
    if (this.transportEvents) return this;
    this.transportEvents = [];
    for (const name of TRANSPORT_BREAKS) this.context.transport.on(name, this.releaseAtBreak);
    return this;
  }

  unsync(): this {
    if (!this.transportEvents) return this;
    for (const id of this.transportEvents) this.context.transport.clear(id);
    for (const name of TRANSPORT_BREAKS) this.context.transport.off(name, this.releaseAtBreak);
    this.transportEvents = undefined;
    return this;
  }

  override dispose(): this {
    this.unsync();
    return super.dispose();
  }

  private async open(folder: InstrumentFolder, file: string, texts: Record<string, string>, onProgress?: Progress) {
    const turn = ++this.loadCount;
    const instrument = await readInstrument(withEdits(folder, texts), file);
    // Of loads that overlap, the one asked for last is heard.
    if (turn !== this.loadCount) return instrument;
    this.opened = { folder, file, instrument };
    this.setPart([...this.parts], instrument, folder);
    const likeliestFirst = instrument.regions.toSorted((a, b) => remoteness(a) - remoteness(b));
    const warnings = await this.loadRegions(folder, likeliestFirst, onProgress, this.preloadBytes);
    return { ...instrument, warnings: [...instrument.warnings, ...warnings] };
  }

  private secondsOf(time: Unit.Time | undefined): number {
    return this.transportEvents && time === undefined ? this.context.transport.seconds : this.toSeconds(time);
  }

  private play(time: Unit.Time | undefined, event: Omit<EngineEvent, 'frame'>): this {
    const seconds = this.secondsOf(time);
    if (!this.transportEvents) return this.send(seconds, event);
    this.transportEvents.push(this.context.transport.schedule((due) => this.send(due, event), seconds));
    return this;
  }

  private sendNotes(kind: EngineEvent['kind'], notes: Notes, time: Unit.Time | undefined, value: number) {
    const seconds = this.secondsOf(time);
    for (const note of [notes].flat()) {
      const number = Frequency(note).toMidi();
      if (Number.isNaN(number)) throw new RangeError(`"${note}" is not a note.`);
      if (number >= 0) this.play(seconds, { kind, part: HAND, source: 0, number, value });
    }
    return this;
  }
}
