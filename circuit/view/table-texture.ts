import { DataTexture, RedIntegerFormat, UnsignedIntType, UnsignedShortType } from 'three';
import { TEXTURE_WIDTH } from './shader-parts';

/** A list of whole numbers that a shader can index. */
export class TableTexture extends DataTexture {
  private readonly cells: Uint16Array | Uint32Array;

  constructor(length: number, bits: 16 | 32) {
    const rows = Math.max(1, Math.ceil(length / TEXTURE_WIDTH));
    const cells = new (bits === 16 ? Uint16Array : Uint32Array)(rows * TEXTURE_WIDTH);
    super(cells, TEXTURE_WIDTH, rows, RedIntegerFormat, bits === 16 ? UnsignedShortType : UnsignedIntType);
    this.cells = cells;
    this.needsUpdate = true;
  }

  fill(values: ArrayLike<number>): this {
    this.cells.set(values);
    this.needsUpdate = true;
    return this;
  }
}
