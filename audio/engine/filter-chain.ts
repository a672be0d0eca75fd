import { TARGET } from '@/audio/sfz/modulator-opcodes';
import { BAND_FIELD, FILTER_FIELD, FILTER_TYPE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { Filter } from './filter';
import { CENT, DECIBEL } from './note';

const FILTER_COUNT = 2;
const BAND_COUNT = 3;
const BAND_SIZE = SLOT.eq2_freq - SLOT.eq1_freq;

/** A voice's two filters and three EQ bands, in series. Those that a region does not use cost nothing. */
export class FilterChain {
  isOn = false;
  private readonly filters: Filter[];

  /** `offsets` is how far the modulators have moved each target. */
  constructor(
    private readonly values: Float64Array,
    private readonly offsets: Float64Array,
    sampleRate: number,
  ) {
    this.filters = Array.from({ length: FILTER_COUNT + BAND_COUNT }, () => new Filter(sampleRate));
  }

  reset(): void {
    if (this.isOn) for (let index = 0; index < this.filters.length; index++) this.filters[index]!.isOn = false;
    this.isOn = false;
  }

  tune(): void {
    const { values, offsets } = this;
    if (values[SLOT.cutoff] !== UNSET) this.tuneFilter(0, SLOT.cutoff, TARGET.cutoff);
    if (values[SLOT.cutoff2] !== UNSET) this.tuneFilter(1, SLOT.cutoff2, TARGET.cutoff2);
    for (let band = 0; band < BAND_COUNT; band++) {
      const slot = SLOT.eq1_freq + band * BAND_SIZE;
      const target = TARGET.eq1freq + band * BAND_SIZE;
      const decibels = values[slot + BAND_FIELD.gain]! + offsets[target + BAND_FIELD.gain]!;
      if (decibels === 0 && !(this.isOn && this.filters[FILTER_COUNT + band]!.isOn)) continue;
      const filter = this.filters[FILTER_COUNT + band]!;
      const octaves = Math.min(8, Math.max(0.001, values[slot + BAND_FIELD.bw]! + offsets[target + BAND_FIELD.bw]!));
      filter.type = FILTER_TYPE.peq;
      filter.hertz = values[slot + BAND_FIELD.freq]! + offsets[target + BAND_FIELD.freq]!;
      filter.damping = 2 * Math.sinh((Math.LN2 / 2) * octaves);
      filter.gainDecibels = Math.min(48, Math.max(-96, decibels));
      filter.tune();
      this.isOn = true;
    }
  }

  /** The target after the cutoff's is the resonance's. */
  private tuneFilter(index: number, slot: number, target: number): void {
    const { values, offsets } = this;
    const filter = this.filters[index]!;
    const resonance = Math.min(40, Math.max(-40, values[slot + FILTER_FIELD.resonance]! + offsets[target + 1]!));
    filter.type = values[slot + FILTER_FIELD.type]! | 0;
    filter.hertz = values[slot + FILTER_FIELD.cutoff]! * Math.exp(Math.min(24_000, offsets[target]!) * CENT);
    // No resonance is the flattest response, with no peak.
    filter.damping = Math.SQRT2 * Math.exp(-resonance * DECIBEL);
    filter.gainDecibels = values[slot + FILTER_FIELD.gain]!;
    filter.tune();
    this.isOn = true;
  }

  run(floats: Float32Array, frames: number, channel: number): void {
    for (let index = 0; index < this.filters.length; index++) {
      const filter = this.filters[index]!;
      if (filter.isOn) filter.run(floats, frames, channel);
    }
  }
}
