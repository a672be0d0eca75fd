import { FILTER_TYPE } from '@/audio/sfz/opcodes';
import { SCRATCH } from './layout';
import { DECIBEL } from './note';

const ONE_POLE = 0;
const TWO_POLES = 1;

interface Design {
  poles: number;
  stages: number;
  /** How much of the input, the band pass and the low pass each stage gives out. */
  mix: [input: number, band: number, low: number];
}

const twoPoles = (mix: Design['mix'], stages = 1): Design => ({ poles: TWO_POLES, stages, mix });
const onePole = (input: number, low: number): Design => ({ poles: ONE_POLE, stages: 1, mix: [input, 0, low] });
const LOW: Design['mix'] = [0, 0, 1];
const HIGH: Design['mix'] = [1, -1, -1];
const BAND: Design['mix'] = [0, 1, 0];
const NOTCH: Design['mix'] = [1, -1, 0];

const DESIGN_BY_NAME: Record<keyof typeof FILTER_TYPE, Design> = {
  lpf_1p: onePole(0, 1),
  hpf_1p: onePole(1, -1),
  apf_1p: onePole(-1, 2),
  bpf_1p: twoPoles(BAND),
  brf_1p: twoPoles(NOTCH),
  lpf_2p: twoPoles(LOW),
  hpf_2p: twoPoles(HIGH),
  bpf_2p: twoPoles(BAND),
  brf_2p: twoPoles(NOTCH),
  lpf_2p_sv: twoPoles(LOW),
  hpf_2p_sv: twoPoles(HIGH),
  bpf_2p_sv: twoPoles(BAND),
  brf_2p_sv: twoPoles(NOTCH),
  lpf_4p: twoPoles(LOW, 2),
  hpf_4p: twoPoles(HIGH, 2),
  lpf_6p: twoPoles(LOW, 3),
  hpf_6p: twoPoles(HIGH, 3),
  // Their mix comes from their gain.
  pkf_2p: twoPoles(BAND),
  peq: twoPoles(BAND),
  lsh: twoPoles(BAND),
  hsh: twoPoles(BAND),
};
const DESIGNS = Object.keys(FILTER_TYPE).map((name) => DESIGN_BY_NAME[name as keyof typeof FILTER_TYPE]);
const MAX_STAGES = 3;

/** A state-variable filter with trapezoidal integrators, which stays stable while its cutoff moves. */
export class Filter {
  isOn = false;
  // What `tune` reads.
  type = 0;
  hertz = 0;
  /** The inverse of its Q. */
  damping = 0;
  gainDecibels = 0;

  private design = DESIGNS[0]!;
  private g = 0;
  private k = 0;
  private ofInput = 0;
  private ofBand = 0;
  private ofLow = 0;
  /** For each stage and each of two channels, two integrators. */
  private readonly state = new Float64Array(4 * MAX_STAGES);

  constructor(private readonly sampleRate: number) {}

  /** Switches it on, from rest if it was off, and works out its coefficients. */
  tune(): void {
    if (!this.isOn) this.state.fill(0);
    this.isOn = true;
    const { type } = this;
    this.design = DESIGNS[type]!;
    const { mix } = this.design;
    this.g = Math.tan(Math.PI * Math.min(0.49, Math.max(1, this.hertz) / this.sampleRate));
    this.k = this.damping;
    this.ofInput = mix[0];
    this.ofBand = mix[1] * this.k;
    this.ofLow = mix[2];
    if (type === FILTER_TYPE.pkf_2p || type >= FILTER_TYPE.lsh) this.tuneGain();
  }

  private tuneGain(): void {
    const root = Math.exp((this.gainDecibels * DECIBEL) / 2);
    const gain = root * root;
    if (this.type === FILTER_TYPE.lsh) {
      this.g /= Math.sqrt(root);
      this.ofInput = 1;
      this.ofBand = this.k * (root - 1);
      this.ofLow = gain - 1;
    } else if (this.type === FILTER_TYPE.hsh) {
      this.g *= Math.sqrt(root);
      this.ofInput = gain;
      this.ofBand = this.k * (1 - root) * root;
      this.ofLow = 1 - gain;
    } else {
      this.k /= root;
      this.ofInput = 1;
      this.ofBand = this.k * (gain - 1);
    }
  }

  /** Filters SCRATCH in place. */
  run(floats: Float32Array, frames: number, channel: number): void {
    const { design, state, g, ofInput, ofBand, ofLow } = this;
    for (let stage = 0; stage < design.stages; stage++) {
      const kept = 4 * stage + 2 * channel;
      let first = state[kept]!;
      let second = state[kept + 1]!;
      if (design.poles === ONE_POLE) {
        const gain = g / (1 + g);
        for (let at = SCRATCH; at < SCRATCH + frames; at++) {
          const change = (floats[at]! - first) * gain;
          const low = first + change;
          first = low + change;
          floats[at] = ofInput * floats[at]! + ofLow * low;
        }
      } else {
        const a1 = 1 / (1 + g * (g + this.k));
        const a2 = g * a1;
        const a3 = g * a2;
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
      state[kept] = Math.abs(first) < 1e-20 ? 0 : first;
      state[kept + 1] = Math.abs(second) < 1e-20 ? 0 : second;
    }
  }
}
