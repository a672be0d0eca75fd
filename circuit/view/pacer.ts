/** In small quads. The least is a whole board of some thousand parts, and what a software renderer draws in a blink. */
const MIN_BUDGET = 80_000;
const TARGET_MS = 80;
/** A card that answers within this keeps up with the screen, and may be given the next frame before it has answered. */
const PROMPT_MS = 40;

/**
 * Keeps the graphics card from being handed more than it can draw in a moment. WebGL calls return at once, but the
 * whole page is composed on the same card, so a long queue there freezes every control.
 */
export class Pacer {
  /** How much to draw next. */
  budget = MIN_BUDGET;
  private lastMs = Infinity;
  private readonly queue: { fence: WebGLSync; sentMs: number; usedBudget: boolean }[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get isSlow(): boolean {
    return this.lastMs > PROMPT_MS;
  }

  get isIdle(): boolean {
    return this.queue.length === 0;
  }

  /** Call on every frame until it is idle. */
  hasRoom(): boolean {
    const { gl, queue } = this;
    while (queue[0] && gl.getSyncParameter(queue[0].fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      const { fence, sentMs, usedBudget } = queue.shift()!;
      gl.deleteSync(fence);
      this.lastMs = performance.now() - sentMs;
      const change = Math.min(usedBudget ? 2 : 1, Math.max(0.25, TARGET_MS / this.lastMs));
      this.budget = Math.max(MIN_BUDGET, this.budget * change);
    }
    return queue.length < (this.isSlow ? 1 : 2);
  }

  sent(usedBudget: boolean): void {
    const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.queue.push({ fence, sentMs: performance.now(), usedBudget });
    this.gl.flush();
  }
}
