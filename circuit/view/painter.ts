import {
  type Camera,
  LinearSRGBColorSpace,
  type Mesh,
  type PerspectiveCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Loaded } from '@/circuit/player/protocol';
import { MIRROR, mirrored, mirroredBox } from './axes';
import { createBackdrop } from './backdrop';
import { BOXES_PER_ROW, type Chunk } from './boxes';
import { ChunkMeshes } from './chunk-mesh';
import { type ColorScheme, channelsOf } from './color-schemes';
import { type Draw, Sight, takeSlice, wholeChunk } from './draw-plan';
import { createLabelMesh, type Fonts } from './label-mesh';
import type { PegGroup, Scenery } from './scenery';
import { Sun } from './sun';
import { TableTexture } from './table-texture';

/** On a board with more boxes than this a part is about a pixel of the shadow map, and only large ones cast shadows. */
const MAX_SHADOW_BOXES = 50_000;
const FLOOR_GAP_TILES = 0.05;

/** Paints a board off screen, a slice at a time, and presents that picture with the floor behind and a highlight on top. */
export class Painter {
  private readonly scenery: Scenery;
  private readonly renderer: WebGLRenderer;
  private readonly picture = new WebGLRenderTarget(1, 1, { samples: 4 });
  private readonly meshes: ChunkMeshes;
  private readonly labels: Mesh[] = [];
  private readonly backdrop: Mesh;
  private readonly uniforms;
  private plan: Draw[] = [];
  private highlighted: Chunk[] = [];

  constructor(context: WebGL2RenderingContext, { scenery, panel, floor }: Loaded, fonts: Fonts) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context, alpha: true });
    Object.assign(this.renderer, { autoClear: false, sortObjects: false, outputColorSpace: LinearSRGBColorSpace });
    this.renderer.debug.onShaderError = (gl, program) => {
      throw new Error(gl.getProgramInfoLog(program) ?? undefined);
    };
    this.scenery = scenery;
    const sun = new Sun(mirroredBox(scenery.bounds), mirrored(scenery.toViewer));
    this.uniforms = {
      ...sun.uniforms,
      states: { value: new TableTexture(panel.slotCount, 16) },
      palettes: { value: new TableTexture(scenery.palettes.length, 32).fill(scenery.palettes) },
      focalPixels: { value: 1 },
      liveThickness: { value: 1 },
      onColor: { value: new Vector3() },
      offColor: { value: new Vector3() },
      glowColor: { value: new Vector3() },
      highlightColor: { value: new Vector3() },
    };
    this.meshes = new ChunkMeshes(this.uniforms);
    this.backdrop = createBackdrop(this.picture.texture, floor, scenery.bounds.min[1] - FLOOR_GAP_TILES, sun.uniforms);
    if (scenery.labels.length > 0) this.labels.push(createLabelMesh(scenery.labels, fonts));
    for (const mesh of this.labels) mesh.scale.copy(MIRROR);
    this.castShadows(sun);
  }

  get chunks(): Chunk[] {
    return [...this.scenery.blocks, ...this.scenery.wires];
  }

  get isFinished(): boolean {
    return this.plan.length === 0;
  }

  setSize(width: number, height: number, pixelRatio: number): void {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.picture.setSize(...this.renderer.getDrawingBufferSize(new Vector2()).toArray());
  }

  setStates(states: Uint16Array): void {
    this.uniforms.states.value.fill(states);
  }

  setScheme(scheme: ColorScheme): void {
    for (const name of ['on', 'off', 'glow', 'highlight'] as const) {
      this.uniforms[`${name}Color`].value.set(...channelsOf(scheme[name]));
    }
    this.uniforms.liveThickness.value = scheme.liveThickness;
  }

  setHighlight(chunks: Chunk[]): void {
    for (const chunk of this.highlighted) this.meshes.release(chunk);
    this.highlighted = chunks;
  }

  /** Returns the groups of pegs that the picture lacks. */
  begin(camera: PerspectiveCamera): PegGroup[] {
    const sight = new Sight(camera, this.picture.height);
    this.uniforms.focalPixels.value = sight.focalPixels;
    this.plan = sight.plan(this.chunks);
    this.clear(this.picture);
    return this.scenery.laterPegs.filter(({ bounds }) => sight.showsPegsIn(bounds));
  }

  paintSlice(camera: Camera, budget: number): void {
    const slice = takeSlice(this.plan, budget).map((draw) => this.meshes.meshOf(draw));
    this.render(this.isFinished ? [...slice, ...this.labels] : slice, camera, this.picture);
  }

  present(camera: Camera): void {
    const highlight = this.highlighted.map((chunk) =>
      this.meshes.meshOf(wholeChunk(chunk, chunk.kind === 'wire' ? 'trace' : 'outline')),
    );
    this.render([this.backdrop, ...highlight], camera, null);
  }

  dispose(): void {
    this.renderer.dispose();
    // The canvas is not used again, and this frees all of the board's buffers and textures at once.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private castShadows({ camera, shadows }: Sun): void {
    const allCast =
      BOXES_PER_ROW * this.chunks.reduce((rows, chunk) => rows + chunk.rowBounds.length, 0) <= MAX_SHADOW_BOXES;
    const casters = this.chunks
      .filter(({ kind }) => allCast || kind === 'large')
      .map((chunk) => this.meshes.meshOf(wholeChunk(chunk, 'solid')));
    for (const mesh of casters) mesh.material = this.meshes.depthMaterial;
    this.clear(shadows);
    this.render(casters, camera, shadows);
  }

  private clear(target: WebGLRenderTarget): void {
    this.renderer.setRenderTarget(target);
    // A mask that the last material left shut would keep the buffer from being cleared.
    this.renderer.state.buffers.color.setMask(true);
    this.renderer.state.buffers.depth.setMask(true);
    this.renderer.clear();
  }

  private render(meshes: Mesh[], camera: Camera, target: WebGLRenderTarget | null): void {
    const scene = new Scene();
    for (const mesh of meshes) scene.add(mesh);
    this.renderer.setRenderTarget(target);
    this.renderer.render(scene, camera);
  }
}
