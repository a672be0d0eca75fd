import { Raycaster, Vector2 } from 'three';
import type { Vector } from '@/circuit/parts/shape';
import type { Loaded } from '@/circuit/player/protocol';
import { MIRROR, mirrored, mirroredBox } from './axes';
import type { Chunk } from './boxes';
import { CameraRig } from './camera-rig';
import type { ColorScheme } from './color-schemes';
import { focalPixels } from './draw-plan';
import type { Fonts } from './label-mesh';
import { Pacer } from './pacer';
import { Painter } from './painter';
import { type Hit, pick } from './pick';
import { type BoardActions, watchPointer } from './pointer';
import type { PegGroup } from './scenery';

const MAX_PIXEL_RATIO = 2;
/** A slow device rests as long as a picture took, up to this, which leaves its processor to the simulator. */
const MAX_REST_MS = 1000;

export interface ViewHost extends BoardActions {
  cameraMoved(): void;
  /** The host moves them from the scenery's `laterPegs` to its `blocks`, and calls `restart`. */
  wantPegs(group: PegGroup): void;
  drawingFailed(error: unknown): void;
}

/**
 * A board on a canvas, drawn only when something changes. Where a picture takes several frames, the old one stays until
 * the new one is whole; but after a move of the camera the new one is shown as it fills in.
 */
export class BoardView {
  readonly rig: CameraRig;
  private readonly painter: Painter;
  private readonly pacer: Pacer;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly disposal = new AbortController();
  private frameRequest: number | undefined;
  private newStates: Uint16Array | undefined;
  private mustRestart = true;
  private mustPresent = false;
  private isFillingIn = false;
  /** When the picture that the graphics card has yet to finish was begun. */
  private begunMs: number | undefined;
  private restUntilMs = 0;

  /** Gives undefined where the browser has no WebGL 2. */
  static contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | undefined {
    const attributes: WebGLContextAttributes = { antialias: false, depth: false, powerPreference: 'high-performance' };
    return canvas.getContext('webgl2', attributes) ?? undefined;
  }

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    board: Loaded,
    fonts: Fonts,
    private readonly host: ViewHost,
  ) {
    const { bounds, toViewer } = board.scenery;
    this.painter = new Painter(context, board, fonts);
    this.pacer = new Pacer(context);
    this.rig = new CameraRig(canvas, mirroredBox(bounds), mirrored(toViewer), {
      distanceAt: (point) => this.hitAt(point, 0)?.distance,
      moved: () => {
        this.restart();
        host.cameraMoved();
      },
    });
    const hitAt = (event: PointerEvent, slack: number) => this.hitAt(this.rig.pointOf(event), slack);
    watchPointer(canvas, board.panel.controls, hitAt, host, this.disposal.signal);
    canvas.ariaBusy = 'true';
    this.resizes.observe(canvas);
  }

  show(states: Uint16Array): void {
    this.newStates = states;
    this.wake();
  }

  setScheme(scheme: ColorScheme): void {
    this.painter.setScheme(scheme);
    this.restart();
  }

  highlight(chunks: Chunk[]): void {
    this.painter.setHighlight(chunks);
    this.mustPresent = true;
    this.wake();
  }

  /** Where a point of the board is on the canvas, in CSS pixels, if it is in sight. */
  project(point: Vector): { x: number; y: number } | undefined {
    const { x, y, z } = mirrored(point).project(this.rig.camera);
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
    return { x: ((1 + x) * this.canvas.clientWidth) / 2, y: ((1 - y) * this.canvas.clientHeight) / 2 };
  }

  closeIn(point: Vector): void {
    this.rig.closeIn(mirrored(point));
  }

  /** `point` runs from -1 to 1 across and up the canvas, and is its middle if not given. */
  hitAt(point = new Vector2(), slackPixels = 0): Hit | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(point, this.rig.camera);
    caster.ray.origin.multiply(MIRROR);
    caster.ray.direction.multiply(MIRROR);
    return pick(this.painter.chunks, caster.ray, slackPixels / focalPixels(this.rig.camera, this.canvas.clientHeight));
  }

  dispose(): void {
    this.disposal.abort();
    this.resizes.disconnect();
    this.rig.dispose();
    this.painter.dispose();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.painter.setSize(clientWidth, clientHeight, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.rig.setAspect(clientWidth / clientHeight);
    // Resizing clears a canvas, and waiting for the next frame would show it blank.
    this.draw();
  }

  restart(): void {
    this.mustRestart = true;
    this.canvas.ariaBusy = 'true';
    this.wake();
  }

  private wake(): void {
    this.frameRequest ??= requestAnimationFrame(() => this.onFrame());
  }

  private onFrame(): void {
    this.frameRequest = undefined;
    if (this.disposal.signal.aborted) return;
    const { pacer, painter } = this;
    const hasRoom = pacer.hasRoom();
    if (pacer.isIdle && painter.isFinished && this.begunMs !== undefined) {
      const nowMs = performance.now();
      this.restUntilMs = pacer.isSlow ? nowMs + Math.min(MAX_REST_MS, nowMs - this.begunMs) : 0;
      this.begunMs = undefined;
    }
    if (hasRoom) this.draw();
    if (!pacer.isIdle || this.newStates) this.wake();
  }

  private draw(): void {
    const { painter, pacer } = this;
    const { camera } = this.rig;
    const begins = this.mustRestart || (this.newStates && painter.isFinished && performance.now() >= this.restUntilMs);
    const paints = begins || !painter.isFinished;
    if (!paints && !this.mustPresent) return;
    try {
      if (begins) this.begin();
      if (paints) painter.paintSlice(camera, pacer.budget);
      if (painter.isFinished || this.isFillingIn) painter.present(camera);
    } catch (error) {
      this.host.drawingFailed(error);
      return;
    }
    this.mustPresent = false;
    if (painter.isFinished && this.canvas.ariaBusy) this.canvas.ariaBusy = null;
    pacer.sent(!painter.isFinished);
  }

  private begin(): void {
    if (this.newStates) this.painter.setStates(this.newStates);
    this.newStates = undefined;
    this.isFillingIn = this.mustRestart;
    this.mustRestart = false;
    this.begunMs = performance.now();
    for (const group of this.painter.begin(this.rig.camera)) this.host.wantPegs(group);
  }
}
