/** One signal under many vectors: vector v is bit v % 32 of word v / 32. */
export type Plane = Int32Array<ArrayBuffer>;

export const newPlane = (vectorCount: number): Plane => new Int32Array(Math.ceil(vectorCount / 32));

export const bitAt = (plane: Int32Array, vector: number) => (plane[vector >> 5]! >>> (vector & 31)) & 1;

export function putBit(plane: Plane, vector: number, on: number): void {
  plane[vector >> 5] = (plane[vector >> 5]! & ~(1 << (vector & 31))) | (on << (vector & 31));
}
