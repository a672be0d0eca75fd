/** In tiles, on the game's axes: left-handed, Y up. */
export type Vector = readonly [x: number, y: number, z: number];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const TILE_MM = 300;

/**
 * - `board`: a circuit board, with a grid line at every tile.
 * - `display`: takes the palette colour of the number on the part's inputs, peg 0 being the low bit.
 * - `handle`: the moving piece of a switch, button or key; the part's output says whether it is on.
 * - `label`: carries the part's text on its +Y face, reading along +X with +Z as up.
 * - `speaker`: the face of a Singer or Drum, which sounds while its input is on.
 */
export type BlockRole = 'body' | 'board' | 'display' | 'handle' | 'label' | 'speaker';

/** A box along the part's own axes. */
export interface Block {
  center: Vector;
  size: Vector;
  color: number;
  role: BlockRole;
}

/** A square rod from `base`, along one of the part's axes. */
export interface Peg {
  base: Vector;
  direction: Vector;
  length: number;
  width: number;
}

export interface Shape {
  blocks: Block[];
  /** In the order of the component's pegs: inputs, then outputs. */
  pegs: Peg[];
}

export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];
export const FRONT: Vector = [0, 0, 1];
export const BACK: Vector = [0, 0, -1];

/** A block of `size` whose base is centred on `at`. */
export function block(color: number, size: Vector, at: Vector = [0, 0, 0], role: BlockRole = 'body'): Block {
  return { center: [at[0], at[1] + size[1] / 2, at[2]], size, color, role };
}

export function input(base: Vector, direction: Vector, length = 0.6): Peg {
  return { base, direction, length, width: 0.24 };
}

export function output(base: Vector, direction: Vector): Peg {
  return { base, direction, length: 0.3, width: 0.4 };
}

/** Where wires meet a peg: just inside its tip. */
export function wirePoint({ base, direction, length }: Peg): Vector {
  const reach = length - 0.1;
  return [base[0] + direction[0] * reach, base[1] + direction[1] * reach, base[2] + direction[2] * reach];
}
