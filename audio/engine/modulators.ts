import { MAX_MODULATORS, MODULATOR, TARGET } from '@/audio/sfz/modulator-opcodes';
import { SLOT } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';
import { Envelope } from './envelope';
import { FlexModulator } from './flex-modulator';
import { Lfo } from './lfo';
import { DECIBEL } from './note';
import type { Stage } from './stage';

/** The opcodes that give one of the fixed envelopes and LFOs a depth. */
const DEPTH_SLOTS = [SLOT.fileg_depth, SLOT.pitcheg_depth, SLOT.amplfo_depth, SLOT.pitchlfo_depth, SLOT.fillfo_depth];

export const isModulated = ({ values, modulations, routes }: Region): boolean =>
  routes.length > 0 || DEPTH_SLOTS.some((slot) => values[slot] !== 0 || modulations.some((each) => each.slot === slot));

/** A voice's envelopes and LFOs, other than its `ampeg`. They move once a span. */
export class Modulators {
  /** How far they have moved each target. All zero for a voice that has none. */
  readonly offsets = new Float64Array(TARGET.freq_lfo + MAX_MODULATORS);
  /** What they do to the level. */
  gain = 1;
  /** The `egN` that stands in for `ampeg`, if any. */
  amplitudeEnvelope: FlexModulator | undefined;
  private isOn = false;
  private region!: Region;
  private readonly filterEnvelope: Envelope;
  private readonly pitchEnvelope: Envelope;
  private readonly amplitudeLfo: Lfo;
  private readonly pitchLfo: Lfo;
  private readonly filterLfo: Lfo;
  private readonly flexible: FlexModulator[] = [];

  constructor(
    private readonly values: Float64Array,
    private readonly stage: Stage,
  ) {
    this.filterEnvelope = new Envelope(values, SLOT.fileg_delay, stage.sampleRate);
    this.pitchEnvelope = new Envelope(values, SLOT.pitcheg_delay, stage.sampleRate);
    this.amplitudeLfo = new Lfo(values, SLOT.amplfo_delay, stage.sampleRate);
    this.pitchLfo = new Lfo(values, SLOT.pitchlfo_delay, stage.sampleRate);
    this.filterLfo = new Lfo(values, SLOT.fillfo_delay, stage.sampleRate);
  }

  /** Called as an instrument is loaded, so that its notes allocate nothing. */
  reserve(count: number): void {
    const { flexible } = this;
    while (flexible.length < count)
      flexible.push(new FlexModulator(this.values, this.offsets, flexible.length, this.stage));
  }

  stop(): void {
    if (this.isOn) this.offsets.fill(0);
    this.isOn = false;
    this.gain = 1;
    this.amplitudeEnvelope = undefined;
  }

  start(region: Region): void {
    const { modulators, routes } = region;
    this.isOn = true;
    this.region = region;
    this.filterEnvelope.start();
    this.pitchEnvelope.start();
    this.amplitudeLfo.start();
    this.pitchLfo.start();
    this.filterLfo.start();
    for (let index = 0; index < modulators.length; index++) this.flexible[index]!.start(modulators[index]!);
    for (let index = 0; index < routes.length; index++) {
      if (routes[index]!.target === TARGET.ampeg) this.amplitudeEnvelope = this.flexible[routes[index]!.modulator];
    }
    this.advance(0);
  }

  refresh(): void {
    if (!this.isOn) return;
    this.filterEnvelope.refresh();
    this.pitchEnvelope.refresh();
  }

  release(): void {
    if (!this.isOn) return;
    this.filterEnvelope.readRelease();
    this.filterEnvelope.release();
    this.pitchEnvelope.readRelease();
    this.pitchEnvelope.release();
    for (let index = 0; index < this.region.modulators.length; index++) this.flexible[index]!.release();
  }

  advance(frames: number): void {
    const { values, offsets, filterEnvelope, pitchEnvelope, amplitudeLfo, pitchLfo, filterLfo } = this;
    filterEnvelope.advance(frames);
    pitchEnvelope.advance(frames);
    amplitudeLfo.advance(frames);
    pitchLfo.advance(frames);
    filterLfo.advance(frames);
    const hasRoutes = this.region.routes.length > 0;
    if (hasRoutes) {
      // Before the offsets are cleared, since one LFO may move another's frequency.
      for (let index = 0; index < this.region.modulators.length; index++) this.flexible[index]!.advance(frames);
      offsets.fill(0);
    }
    offsets[TARGET.pitch] = pitchEnvelope.level * values[SLOT.pitcheg_depth]! + pitchLfo.value;
    offsets[TARGET.cutoff] = filterEnvelope.level * values[SLOT.fileg_depth]! + filterLfo.value;
    offsets[TARGET.volume] = amplitudeLfo.value;
    this.gain = 1;
    if (hasRoutes) this.followRoutes();
    this.gain = Math.min(1000, Math.max(0, this.gain * Math.exp(Math.min(60, offsets[TARGET.volume]!) * DECIBEL)));
  }

  private followRoutes(): void {
    const { routes } = this.region;
    for (let index = 0; index < routes.length; index++) {
      const { modulator, target, slot } = routes[index]!;
      const { value, kind } = this.flexible[modulator]!;
      const amount = value * this.values[slot]!;
      if (target === TARGET.ampeg) this.gain *= value;
      // An LFO swings the amplitude around what it is, and the others scale it.
      else if (target === TARGET.amplitude) this.gain *= amount / 100 + (kind === MODULATOR.lfo ? 1 : 0);
      else this.offsets[target]! += amount;
    }
  }
}
