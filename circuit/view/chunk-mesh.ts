import {
  BufferAttribute,
  DataTexture,
  DoubleSide,
  FloatType,
  InstancedBufferGeometry,
  type IUniform,
  Mesh,
  RGBAFormat,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { MIRROR } from './axes';
import { BOX_SHADER, DEPTH_SHADER, FACE_SHADER, OUTLINE_SHADER } from './box-shaders';
import { BOXES_PER_ROW, type Chunk, ROW_FLOATS } from './boxes';
import { type Draw, type Look, QUADS } from './draw-plan';
import { GLOW_SHADER, THREAD_SHADER, TRACE_SHADER } from './ribbon-shaders';

export const QUAD = [0, 1, 2, 2, 1, 3];
export const SEE_THROUGH = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };

const MATERIALS: Record<Look, ShaderMaterialParameters> = {
  solid: BOX_SHADER,
  face: FACE_SHADER,
  thread: { ...THREAD_SHADER, ...SEE_THROUGH },
  glow: { ...GLOW_SHADER, ...SEE_THROUGH },
  outline: { ...OUTLINE_SHADER, ...SEE_THROUGH, depthTest: false },
  trace: { ...TRACE_SHADER, ...SEE_THROUGH, depthTest: false },
};

/** Quads for a row of boxes. A vertex's position is its box's place in the row, its quad, and its corner from 0 to 3. */
function rowGeometry(quadsPerBox: number): InstancedBufferGeometry {
  const quads = Array.from({ length: BOXES_PER_ROW * quadsPerBox }, (_, quad) => quad);
  const corners = (quad: number) =>
    [0, 1, 2, 3].flatMap((corner) => [Math.floor(quad / quadsPerBox), quad % quadsPerBox, corner]);
  return new InstancedBufferGeometry()
    .setIndex(quads.flatMap((quad) => QUAD.map((corner) => 4 * quad + corner)))
    .setAttribute('position', new BufferAttribute(new Float32Array(quads.flatMap(corners)), 3));
}

/** The last row is filled up with boxes of no size. */
function boxTexture(chunk: Chunk): DataTexture {
  let texels = chunk.boxes;
  if (texels.length % ROW_FLOATS !== 0) {
    texels = new Float32Array(chunk.rowBounds.length * ROW_FLOATS);
    texels.set(chunk.boxes);
  }
  const texture = new DataTexture(texels, ROW_FLOATS / 4, chunk.rowBounds.length, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

/** Makes the mesh for a draw call. A chunk goes to the graphics card when it is first drawn, so many never do. */
export class ChunkMeshes {
  readonly depthMaterial: ShaderMaterial;
  private readonly uniforms;
  private readonly geometries = { 1: rowGeometry(1), 3: rowGeometry(3) };
  private readonly materials: Partial<Record<Look, ShaderMaterial>> = {};
  private readonly textures = new Map<Chunk, DataTexture>();

  constructor(uniforms: Record<string, IUniform>) {
    this.uniforms = { ...uniforms, boxes: { value: null as DataTexture | null }, firstRow: { value: 0 } };
    this.depthMaterial = new ShaderMaterial({ ...DEPTH_SHADER, uniforms: this.uniforms, colorWrite: false });
  }

  meshOf({ chunk, look, firstRow, rows }: Draw): Mesh {
    const { uniforms, textures } = this;
    if (!textures.has(chunk)) textures.set(chunk, boxTexture(chunk));
    this.materials[look] ??= new ShaderMaterial({ ...MATERIALS[look], uniforms });
    const mesh = new Mesh(this.geometries[QUADS[look]], this.materials[look]);
    mesh.scale.copy(MIRROR);
    mesh.frustumCulled = false;
    mesh.onBeforeRender = (_renderer, _scene, _camera, _geometry, inUse) => {
      mesh.geometry.instanceCount = rows;
      uniforms.boxes.value = textures.get(chunk)!;
      uniforms.firstRow.value = firstRow;
      (inUse as ShaderMaterial).uniformsNeedUpdate = true;
    };
    return mesh;
  }

  release(chunk: Chunk): void {
    this.textures.get(chunk)?.dispose();
    this.textures.delete(chunk);
  }
}
