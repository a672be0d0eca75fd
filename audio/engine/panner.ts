import { TARGET } from '@/audio/sfz/modulator-opcodes';
import { PAN_LAW, SLOT } from '@/audio/sfz/opcodes';
import type { Placements } from './placements';

/** So that no sum of opcodes can overflow the mix. */
const MAX_GAIN = 1e4;

/** A voice's level and place, as four gains: its first channel to the left and to the right, then its second. */
export class Panner {
  readonly gains = new Float64Array(4);
  level = 0;
  private readonly unplaced = new Float64Array(4);
  private pan = 0;
  private left = 0;
  private right = 0;

  constructor(
    private readonly values: Float64Array,
    private readonly offsets: Float64Array,
    private readonly placements: Placements,
  ) {}

  update(channelCount: number, source: number): void {
    const { values, offsets, unplaced } = this;
    const gain = Math.min(MAX_GAIN, Math.max(-MAX_GAIN, values[SLOT.amplitude]! / 100));
    this.level = Math.abs(gain);
    this.left = this.right = gain;
    this.pan = values[SLOT.pan]! + offsets[TARGET.pan]!;
    this.turn();
    const { left, right } = this;
    if (channelCount === 1) {
      unplaced[0] = left;
      unplaced[1] = right;
    } else {
      this.pan = values[SLOT.position]!;
      this.turn();
      const ownSide = (100 + Math.min(100, Math.max(-100, values[SLOT.width]! + offsets[TARGET.width]!))) / 200;
      unplaced[0] = this.left * ownSide;
      unplaced[1] = this.right * (1 - ownSide);
      unplaced[2] = this.left * (1 - ownSide);
      unplaced[3] = this.right * ownSide;
    }
    this.place(source);
  }

  place(source: number): void {
    const { placements } = this;
    const isPlaced = placements.has(source);
    for (let route = 0; route < 4; route++) {
      this.gains[route] = this.unplaced[route]! * (isPlaced ? placements.gains[2 * source + (route & 1)]! : 1);
    }
  }

  /** Applies `pan` to `left` and `right`. */
  private turn(): void {
    if (this.pan === 0) return;
    const side = Math.min(1, Math.max(-1, this.pan / 100));
    const keepsPower = this.values[SLOT.pan_law] === PAN_LAW.mma;
    const angle = ((side + 1) * Math.PI) / 4;
    this.left *= keepsPower ? Math.SQRT2 * Math.cos(angle) : Math.min(1, 1 - side);
    this.right *= keepsPower ? Math.SQRT2 * Math.sin(angle) : Math.min(1, 1 + side);
  }
}
