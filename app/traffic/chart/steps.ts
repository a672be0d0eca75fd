/** A chart's steps, each as wide as the others however long it lasts. A place counts steps from the left edge. */
export class Steps {
  readonly count: number;
  private readonly edgesMs: number[];

  constructor(starts: string[], end: string) {
    this.edgesMs = [...starts, end].map(Date.parse);
    this.count = starts.length;
  }

  /** When the step at `index` begins, or at `count` when the last one ends. */
  edgeMs(index: number): number {
    return this.edgesMs[index] as number;
  }

  clamp(index: number): number {
    return Math.max(0, Math.min(Math.floor(index), this.count - 1));
  }

  /** An instant outside the chart is at its edge. */
  placeOf(ms: number): number {
    const index = this.clamp(this.edgesMs.findLastIndex((edgeMs) => edgeMs <= ms));
    const within = (ms - this.edgeMs(index)) / (this.edgeMs(index + 1) - this.edgeMs(index));
    return index + Math.max(0, Math.min(within, 1));
  }

  percentAt(place: number): string {
    return `${(100 * place) / this.count}%`;
  }
}
