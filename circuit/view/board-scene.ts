import { Box3, DoubleSide, Group, type IUniform, Mesh, PlaneGeometry, Scene, ShaderMaterial, Vector3 } from 'three';
import type { Bounds } from './boxes';
import { boxTexture, chunkMesh, rowShape } from './chunk-mesh';
import { createLabelMesh, type Fonts } from './label-mesh';
import type { Scenery } from './scenery';
import { BOX_SHADER, FLOOR_SHADER, GLOW_SHADER, ID_SHADER } from './shaders';
import { Sun } from './sun';
import { TableTexture } from './table-texture';

/** The game's axes are left-handed and three.js's are right-handed: this scale turns the one into the other. */
const MIRROR = new Vector3(1, 1, -1);
/** Boxes are on the default layer too. Only they cast shadows and stop clicks. */
export const SOLID_LAYER = 1;

const boxOf = ({ min, max }: Bounds) => new Box3(new Vector3(...min), new Vector3(...max));

/** A board as three.js objects. `bounds` and `toViewer` are on three.js's axes. */
export class BoardScene extends Scene {
  readonly bounds: Box3;
  readonly toViewer: Vector3;
  readonly states: TableTexture;
  readonly sun: Sun;
  readonly idMaterial: ShaderMaterial;

  constructor(scenery: Scenery, slotCount: number, fonts: Fonts) {
    super();
    const { min, max } = boxOf(scenery.bounds);
    this.bounds = new Box3().setFromPoints([min.multiply(MIRROR), max.multiply(MIRROR)]);
    this.toViewer = new Vector3(...scenery.toViewer).multiply(MIRROR);
    this.states = new TableTexture(slotCount, 16);
    this.sun = new Sun(this.bounds, this.toViewer);
    const uniforms = {
      ...this.sun.uniforms,
      boxes: { value: null },
      states: { value: this.states },
      palettes: { value: new TableTexture(scenery.palettes.length, 32).fill(scenery.palettes) },
    };
    this.idMaterial = new ShaderMaterial({ ...ID_SHADER, uniforms });
    const boxMaterial = new ShaderMaterial({ ...BOX_SHADER, uniforms });
    const glowMaterial = new ShaderMaterial({
      ...GLOW_SHADER,
      uniforms,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
    });

    const board = new Group();
    board.scale.copy(MIRROR);
    const [cube, ribbon] = [rowShape(3), rowShape(1)];
    for (const chunk of [...scenery.blocks, ...scenery.wires]) {
      const [boxes, bounds] = [boxTexture(chunk.boxes), boxOf(chunk.bounds).expandByScalar(0.5)];
      const solid = chunkMesh(boxes, bounds, cube, boxMaterial);
      solid.layers.enable(SOLID_LAYER);
      board.add(solid);
      if (scenery.wires.includes(chunk)) board.add(chunkMesh(boxes, bounds, ribbon, glowMaterial));
    }
    if (scenery.labels.length > 0) board.add(createLabelMesh(scenery.labels, fonts));
    this.add(board, createFloor(this.bounds, uniforms));
  }
}

/** Seen only from above, so that the underside of a board can be looked at. */
function createFloor(bounds: Box3, uniforms: Record<string, IUniform>): Mesh {
  const side = 2.5 * bounds.getSize(new Vector3()).length() + 8;
  const cellTiles = { value: 2 ** Math.max(0, Math.round(Math.log2(side / 40))) };
  const floor = new Mesh(
    new PlaneGeometry(side, side).rotateX(-Math.PI / 2),
    new ShaderMaterial({ ...FLOOR_SHADER, uniforms: { ...uniforms, cellTiles }, transparent: true, depthWrite: false }),
  );
  bounds.getCenter(floor.position).setY(bounds.min.y - 0.05);
  floor.renderOrder = -1;
  return floor;
}
