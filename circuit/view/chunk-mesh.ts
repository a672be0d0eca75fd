import {
  type Box3,
  BufferAttribute,
  DataTexture,
  FloatType,
  InstancedBufferGeometry,
  Mesh,
  RGBAFormat,
  type ShaderMaterial,
  Sphere,
} from 'three';
import { BOX_FLOATS } from './boxes';

/**
 * One instance draws a whole row of a chunk's texture. Instances of a single box would leave most of a graphics card
 * idle, and a software renderer pays for each as for a draw call.
 */
const BOXES_PER_ROW = 256;
const QUAD = [0, 1, 2, 2, 1, 3];

export interface RowShape {
  position: BufferAttribute;
  index: BufferAttribute;
}

/** Quads for a row of boxes. A vertex's position is its box's place in the row, its quad, and its corner from 0 to 3. */
export function rowShape(quadsPerBox: number): RowShape {
  const quads = Array.from({ length: BOXES_PER_ROW * quadsPerBox }, (_, quad) => quad);
  const corners = (quad: number) =>
    [0, 1, 2, 3].flatMap((corner) => [Math.floor(quad / quadsPerBox), quad % quadsPerBox, corner]);
  return {
    position: new BufferAttribute(new Float32Array(quads.flatMap(corners)), 3),
    index: new BufferAttribute(new Uint16Array(quads.flatMap((quad) => QUAD.map((corner) => 4 * quad + corner))), 1),
  };
}

/** The last row is filled up with boxes of no size. */
export function boxTexture(boxes: Float32Array): DataTexture {
  const rowFloats = BOXES_PER_ROW * BOX_FLOATS;
  const rows = Math.ceil(boxes.length / rowFloats);
  const texels = new Float32Array(rows * rowFloats);
  texels.set(boxes);
  const texture = new DataTexture(texels, rowFloats / 4, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

export function chunkMesh(boxes: DataTexture, bounds: Box3, shape: RowShape, material: ShaderMaterial): Mesh {
  const geometry = new InstancedBufferGeometry().setIndex(shape.index).setAttribute('position', shape.position);
  geometry.instanceCount = boxes.image.height;
  geometry.boundingSphere = bounds.getBoundingSphere(new Sphere());
  const mesh = new Mesh(geometry, material);
  mesh.onBeforeRender = (_renderer, _scene, _camera, _geometry, inUse) => {
    const shader = inUse as ShaderMaterial;
    shader.uniforms.boxes!.value = boxes;
    shader.uniformsNeedUpdate = true;
  };
  return mesh;
}
