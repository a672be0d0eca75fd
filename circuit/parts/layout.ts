import { pegOwners } from '@/circuit/save/peg-owners';
import { customDataOf, outputCountOf, typeIdOf } from '@/circuit/save/save';
import { type Board, partOf, settingsOf } from './board';
import type { Settings } from './custom-data';
import { placeholder } from './part-shapes';
import { isModPart, type Part } from './part-table';
import { type Shape, TILE_MM, type Vector, wirePoint } from './shape';

/** What alike components share. The shape has exactly their pegs. */
export interface Model extends Shape {
  part: Part;
  settings: Settings;
}

/** Where everything is in the world: in tiles, on the game's axes (left-handed, Y up). */
export interface Layout {
  /** x, y, z for each component. */
  position: Float32Array;
  /** A unit quaternion x, y, z, w for each component. */
  rotation: Float32Array;
  models: Model[];
  /** Index into `models` for each component. */
  model: Uint32Array;
  /** x, y, z of both ends of each wire. */
  wireEnds: Float32Array;
}

type Placements = Pick<Layout, 'position' | 'rotation'>;

export function layOut(board: Board): Layout {
  const placements = placeComponents(board);
  const { models, model } = findModels(board);
  const { wires, components } = board.save;
  const owners = pegOwners(board.save);
  const wireEnds = new Float32Array(3 * wires.pegs.length);
  wires.pegs.forEach((peg, end) => {
    const component = owners[peg]!;
    const point = wirePoint(models[model[component]!]!.pegs[peg - components.firstPeg[component]!]!);
    toWorld(placements, component, point, wireEnds, 3 * end);
  });
  return { ...placements, models, model, wireEnds };
}

/** Writes the world position of a point of a component to `target`, from `offset` on. */
export function toWorld(
  { position, rotation }: Placements,
  component: number,
  point: Vector,
  target: Float32Array | number[],
  offset: number,
): void {
  const x = rotation[4 * component]!;
  const y = rotation[4 * component + 1]!;
  const z = rotation[4 * component + 2]!;
  const w = rotation[4 * component + 3]!;
  const crossX = 2 * (y * point[2] - z * point[1]);
  const crossY = 2 * (z * point[0] - x * point[2]);
  const crossZ = 2 * (x * point[1] - y * point[0]);
  target[offset] = position[3 * component]! + point[0] + w * crossX + y * crossZ - z * crossY;
  target[offset + 1] = position[3 * component + 1]! + point[1] + w * crossY + z * crossX - x * crossZ;
  target[offset + 2] = position[3 * component + 2]! + point[2] + w * crossZ + x * crossY - y * crossX;
}

function placeComponents({ save: { components } }: Board): Placements {
  const position = Float32Array.from(components.positionMm).map((millimetres) => millimetres / TILE_MM);
  const rotation = components.rotation.slice();
  const placements = { position, rotation };
  for (let component = 0; component < components.count; component++) {
    normalise(rotation, 4 * component);
    const parent = components.parent[component]!;
    if (parent < 0) continue;
    const at = 3 * component;
    toWorld(placements, parent, [position[at]!, position[at + 1]!, position[at + 2]!], position, at);
    premultiply(rotation, 4 * component, 4 * parent);
  }
  return placements;
}

/** An all-zero quaternion means no rotation, as it does to the game's engine. */
function normalise(quaternions: Float32Array, at: number): void {
  let squares = 0;
  for (let axis = 0; axis < 4; axis++) squares += quaternions[at + axis]! ** 2;
  if (squares === 0) quaternions[at + 3] = 1;
  else for (let axis = 0; axis < 4; axis++) quaternions[at + axis]! /= Math.sqrt(squares);
}

function premultiply(q: Float32Array, own: number, by: number): void {
  const [x, y, z, w] = [q[own]!, q[own + 1]!, q[own + 2]!, q[own + 3]!];
  const [byX, byY, byZ, byW] = [q[by]!, q[by + 1]!, q[by + 2]!, q[by + 3]!];
  q[own] = byW * x + byX * w + byY * z - byZ * y;
  q[own + 1] = byW * y - byX * z + byY * w + byZ * x;
  q[own + 2] = byW * z + byX * y - byY * x + byZ * w;
  q[own + 3] = byW * w - byX * x - byY * y - byZ * z;
}

function findModels(board: Board): Pick<Layout, 'models' | 'model'> {
  const { save } = board;
  const oneCharacterAByte = new TextDecoder('latin1');
  const models: Model[] = [];
  const model = new Uint32Array(save.components.count);
  const known = new Map<string, number>();
  for (let component = 0; component < model.length; component++) {
    const part = partOf(board, component);
    const inputCount = save.components.inputCount[component]!;
    const outputCount = outputCountOf(save, component);
    const data = part.fields ? oneCharacterAByte.decode(customDataOf(save, component)) : '';
    const key = `${save.components.type[component]} ${inputCount} ${outputCount} ${data}`;
    if (!known.has(key)) {
      known.set(key, models.length);
      const settings = settingsOf(board, component);
      if (isModPart(part)) settings.text = placeholderText(typeIdOf(save, component));
      models.push(modelOf(part, settings, inputCount, outputCount));
    }
    model[component] = known.get(key)!;
  }
  return { models, model };
}

/** `SomeMod.HexDisplay` is labelled "Hex Display": words can wrap on a small part. */
function placeholderText(typeId: string): string {
  return typeId.slice(typeId.indexOf('.') + 1).replace(/(?<=\p{Ll})(?=\p{Lu})|[._]/gu, ' ');
}

function modelOf(part: Part, settings: Settings, inputCount: number, outputCount: number): Model {
  const shape = part.shape(settings, inputCount, outputCount);
  const fits = shape.pegs.length === inputCount + outputCount;
  return { part, settings, ...(fits ? shape : placeholder(settings, inputCount, outputCount)) };
}

export const modelAt = ({ models, model }: Layout, component: number) => models[model[component]!]!;

/** `toWorld` for a single point. */
export function worldPoint(layout: Layout, component: number, point: Vector): Vector {
  const world: [number, number, number] = [0, 0, 0];
  toWorld(layout, component, point, world, 0);
  return world;
}
