const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** A little-endian cursor. Reading past the end throws a RangeError. */
export class ByteReader {
  private readonly view: DataView;
  offset = 0;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  /** Moves on, and returns where the skipped bytes start. */
  skip(byteCount: number): number {
    if (byteCount < 0 || byteCount > this.remaining) throw new RangeError('Read past the end');
    this.offset += byteCount;
    return this.offset - byteCount;
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  f32(): number {
    return this.view.getFloat32(this.skip(4), true);
  }

  take(byteCount: number): Uint8Array {
    return this.bytes.subarray(this.skip(byteCount), this.offset);
  }

  text(byteCount: number): string {
    return utf8.decode(this.take(byteCount));
  }
}
