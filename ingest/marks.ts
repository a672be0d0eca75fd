import { Binary } from 'mongodb';

export function packMarks(marks: Uint32Array): Binary {
  const bytes = new DataView(new ArrayBuffer(marks.byteLength));
  for (let row = 0; row < marks.length; row++) bytes.setUint32(row * 4, marks[row] as number, true);
  return new Binary(new Uint8Array(bytes.buffer));
}

export function unpackMarks(packed: Binary): Uint32Array {
  const bytes = Buffer.from(packed.value());
  return new Uint32Array(bytes.length / 4).map((_, row) => bytes.readUInt32LE(row * 4));
}
