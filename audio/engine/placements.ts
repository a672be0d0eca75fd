const MAX_SOURCES = 2 ** 22;

/** Where each source stands: the gains of its left and right side, at twice its number and the index after. */
export class Placements {
  gains = new Float32Array(0);
  /** Sounding voices have yet to take up a move. */
  hasMoved = false;

  /** Called as events are scheduled, so that a move itself allocates nothing. */
  reserve(source: number): void {
    if (2 * source < this.gains.length || !(source < MAX_SOURCES)) return;
    const gains = new Float32Array(Math.min(2 * MAX_SOURCES, 4 * Math.floor(source + 1))).fill(1);
    gains.set(this.gains);
    this.gains = gains;
  }

  has(source: number): boolean {
    return source >= 0 && 2 * source < this.gains.length;
  }

  /** The pan and the gain are `data[at]` and the number after it. The pan keeps the power, as SFZ's does. */
  move(source: number, data: Float64Array, at: number): void {
    const pan = data[at]!;
    const gain = data[at + 1]!;
    if (!this.has(source) || !Number.isFinite(pan + gain)) return;
    const angle = ((Math.min(1, Math.max(-1, pan)) + 1) * Math.PI) / 4;
    const level = Math.SQRT2 * Math.min(16, Math.max(0, gain));
    this.gains[2 * source] = level * Math.cos(angle);
    this.gains[2 * source + 1] = level * Math.sin(angle);
    this.hasMoved = true;
  }
}
