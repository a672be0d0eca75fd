import { type Camera, WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Panel } from '@/circuit/player/panel';
import { BoardScene, SOLID_LAYER } from './board-scene';
import { CameraRig } from './camera-rig';
import { type ControlActions, watchPointer } from './control-pointer';
import type { Fonts } from './label-mesh';
import type { Scenery } from './scenery';

const MAX_PIXEL_RATIO = 2;

/** A board on a canvas. It is drawn again only when its states, the camera or the canvas's size change. */
export class BoardView {
  readonly rig: CameraRig;
  private readonly renderer: WebGLRenderer;
  private readonly scene: BoardScene;
  private readonly pickedPixel = new WebGLRenderTarget(1, 1);
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly disposal = new AbortController();
  private stale = false;
  private hasStates = false;

  /** Gives undefined where the browser has no WebGL 2. */
  static contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | undefined {
    return canvas.getContext('webgl2', { antialias: true, powerPreference: 'high-performance' }) ?? undefined;
  }

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    { scenery, panel }: { scenery: Scenery; panel: Panel },
    fonts: Fonts,
    actions: ControlActions,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.scene = new BoardScene(scenery, panel.slotCount, fonts);
    this.rig = new CameraRig(canvas, this.scene.bounds, this.scene.toViewer, () => this.drawSoon());
    this.drawIds(this.scene.sun.camera, this.scene.sun.shadows);
    if (panel.controls.length > 0) {
      watchPointer(canvas, panel.controls, (event) => this.controlAt(event), actions, this.disposal.signal);
    }
    this.resizes.observe(canvas);
  }

  show(states: Uint16Array): void {
    this.scene.states.fill(states);
    this.hasStates = true;
    this.drawSoon();
  }

  dispose(): void {
    this.disposal.abort();
    this.resizes.disconnect();
    this.rig.dispose();
    this.renderer.dispose();
    // The canvas is not used again, and this frees all of the board's buffers and textures at once.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.rig.setAspect(clientWidth / clientHeight);
    // Resizing clears a canvas, and waiting for the next frame would show it blank.
    this.draw();
  }

  private drawSoon(): void {
    if (!this.stale) requestAnimationFrame(() => this.stale && this.draw());
    this.stale = true;
  }

  private draw(): void {
    this.stale = false;
    if (this.hasStates && !this.disposal.signal.aborted) this.renderer.render(this.scene, this.rig.camera);
  }

  private drawIds(camera: Camera, target: WebGLRenderTarget): void {
    const { renderer, scene } = this;
    camera.layers.set(SOLID_LAYER);
    scene.overrideMaterial = scene.idMaterial;
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    scene.overrideMaterial = null;
  }

  /** Draws the one pixel under the pointer, which culls all but the chunks along its ray. */
  private controlAt({ clientX, clientY }: PointerEvent): number | undefined {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const camera = this.rig.camera.clone();
    camera.setViewOffset(width, height, clientX - left - 0.5, clientY - top - 0.5, 1, 1);
    this.drawIds(camera, this.pickedPixel);
    const rgba = new Uint8Array(4);
    this.renderer.readRenderTargetPixels(this.pickedPixel, 0, 0, 1, 1, rgba);
    const id = new DataView(rgba.buffer).getUint32(0) >>> 8;
    return id === 0 ? undefined : id - 1;
  }
}
