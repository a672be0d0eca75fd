const utf8 = new TextEncoder();

/** Appends little-endian values to a buffer that grows. */
export class ByteWriter {
  private bytes = new Uint8Array(64);
  private view = new DataView(this.bytes.buffer);
  length = 0;

  u8(value: number): void {
    const offset = this.reserve(1);
    this.bytes[offset] = value;
  }

  u16(value: number): void {
    const offset = this.reserve(2);
    this.view.setUint16(offset, value, true);
  }

  /** Signed or unsigned: the bits are the same. */
  i32(value: number): void {
    const offset = this.reserve(4);
    this.view.setInt32(offset, value, true);
  }

  f32(value: number): void {
    const offset = this.reserve(4);
    this.view.setFloat32(offset, value, true);
  }

  raw(bytes: ArrayLike<number>): void {
    const offset = this.reserve(bytes.length);
    this.bytes.set(bytes, offset);
  }

  /** A byte count, then UTF-8. */
  text(value: string): void {
    const bytes = utf8.encode(value);
    this.i32(bytes.length);
    this.raw(bytes);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }

  private reserve(byteCount: number): number {
    this.length += byteCount;
    if (this.length > this.bytes.length) {
      const grown = new Uint8Array(2 * this.length);
      grown.set(this.bytes);
      this.bytes = grown;
      this.view = new DataView(grown.buffer);
    }
    return this.length - byteCount;
  }
}
