import { FILTER_TYPE } from '@/audio/sfz/opcodes';
import { SCRATCH } from './layout';
import { DECIBEL } from './note';

/** A state-variable filter with trapezoidal integrators, which stays stable while its cutoff moves. */
export class Filter {
  type = 0;
  cutoffHertz = 0;
  resonanceDecibels = 0;
  /** Two integrators for each of two channels. */
  private readonly state = new Float64Array(4);

  constructor(private readonly sampleRate: number) {}

  reset(): void {
    this.state.fill(0);
  }

  /** Filters SCRATCH in place. */
  run(floats: Float32Array, frames: number, channel: number): void {
    const g = Math.tan(Math.PI * Math.min(0.49, this.cutoffHertz / this.sampleRate));
    const { type, state } = this;
    let first = state[2 * channel]!;
    let second = state[2 * channel + 1]!;
    if (type === FILTER_TYPE.lpf_1p || type === FILTER_TYPE.hpf_1p) {
      const gain = g / (1 + g);
      const isLow = type === FILTER_TYPE.lpf_1p;
      for (let at = SCRATCH; at < SCRATCH + frames; at++) {
        const change = (floats[at]! - first) * gain;
        const low = first + change;
        first = low + change;
        floats[at] = isLow ? low : floats[at]! - low;
      }
    } else {
      // No resonance is the flattest response, with no peak.
      const damping = Math.SQRT2 * Math.exp(-this.resonanceDecibels * DECIBEL);
      const a1 = 1 / (1 + g * (g + damping));
      const a2 = g * a1;
      const a3 = g * a2;
      const ofInput = type === FILTER_TYPE.hpf_2p || type === FILTER_TYPE.brf_2p ? 1 : 0;
      const ofBand = type === FILTER_TYPE.bpf_2p ? damping : -damping * ofInput;
      const ofLow = type === FILTER_TYPE.lpf_2p ? 1 : type === FILTER_TYPE.hpf_2p ? -1 : 0;
      for (let at = SCRATCH; at < SCRATCH + frames; at++) {
        const input = floats[at]!;
        const error = input - second;
        const band = a1 * first + a2 * error;
        const low = second + a2 * first + a3 * error;
        first = 2 * band - first;
        second = 2 * low - second;
        floats[at] = ofInput * input + ofBand * band + ofLow * low;
      }
    }
    // A state left to die away becomes subnormal, which is very slow.
    state[2 * channel] = Math.abs(first) < 1e-20 ? 0 : first;
    state[2 * channel + 1] = Math.abs(second) < 1e-20 ? 0 : second;
  }
}
