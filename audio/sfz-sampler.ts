import { Frequency, type Unit } from 'tone';
import { EVENT } from './engine/events';
import { type Progress, readInstrument } from './load-instrument';
import { SamplerNode, type SamplerNodeOptions } from './sampler-node';
import type { ParsedInstrument } from './sfz/parse';
import type { InstrumentFolder } from './sfz/paths';

/** Names such as "C4", or hertz as everywhere in Tone.js. Each sounds as the nearest key. */
type Notes = Unit.Frequency | Unit.Frequency[];

/**
 * An SFZ instrument for Tone.js.
 * @example
 * const piano = new SfzSampler().toDestination();
 * await piano.load(bankFolder, 'AcousticGrandPiano.sfz');
 * piano.triggerAttackRelease(['C4', 'E4', 'G4'], '2n');
 */
export class SfzSampler extends SamplerNode {
  readonly name = 'SfzSampler';
  private hasInstrument = false;

  constructor(options: SamplerNodeOptions = {}) {
    super(options);
  }

  /** A sample that cannot be loaded is a warning in the result, and the rest plays. */
  async load(folder: InstrumentFolder, file: string, onProgress?: Progress): Promise<ParsedInstrument> {
    if (this.hasInstrument) throw new Error('An SfzSampler plays one instrument: make another for the next.');
    const instrument = await readInstrument(folder, file);
    this.hasInstrument = true;
    this.setPart(0, instrument);
    const warnings = await this.loadRegions(folder, instrument.regions, onProgress);
    return { ...instrument, warnings: [...instrument.warnings, ...warnings] };
  }

  /** `velocity` is from 0 to 1. */
  triggerAttack(notes: Notes, time?: Unit.Time, velocity: Unit.NormalRange = 1): this {
    return this.sendNotes(EVENT.noteOn, notes, time, velocity * 127);
  }

  triggerRelease(notes: Notes, time?: Unit.Time): this {
    return this.sendNotes(EVENT.noteOff, notes, time, 0);
  }

  triggerAttackRelease(notes: Notes, duration: Unit.Time, time?: Unit.Time, velocity?: Unit.NormalRange): this {
    const start = this.toSeconds(time);
    return this.triggerAttack(notes, start, velocity).triggerRelease(notes, start + this.toSeconds(duration));
  }

  /** `value` is from 0 to 127. Controller 64 is the sustain pedal. */
  setController(controller: number, value: number, time?: Unit.Time): this {
    return this.send(this.toSeconds(time), { kind: EVENT.controller, part: 0, number: controller, value });
  }

  private sendNotes(
    kind: typeof EVENT.noteOn | typeof EVENT.noteOff,
    notes: Notes,
    time: Unit.Time | undefined,
    value: number,
  ) {
    const seconds = this.toSeconds(time);
    for (const note of [notes].flat()) {
      const number = Frequency(note).toMidi();
      if (Number.isNaN(number)) throw new RangeError(`"${note}" is not a note.`);
      if (number >= 0) this.send(seconds, { kind, part: 0, source: 0, number, value });
    }
    return this;
  }
}
