// A bucket is some 35,000 array elements, and the driver's serialiser spends 30 ns on each. This writes the same bytes
// in a few. An element is its type, its index in decimal digits with a zero after them, and its value.
import { BSON } from 'mongodb';
import { BUCKET_REQUESTS, type NewBucket } from './format/bucket';

const [DOUBLE, STRING, DOCUMENT, ARRAY, INT32] = [0x01, 0x02, 0x03, 0x04, 0x10];
/** Type, four digits and their zero, a double. */
const MOST_ELEMENT_BYTES = 14;

/** The digits of each index, padded with zeros, as one little-endian word. */
const INDEX_DIGITS = Int32Array.from({ length: BUCKET_REQUESTS }, (_, index) =>
  Buffer.from(String(index).padEnd(4, '\0')).readInt32LE(),
);

type Column = ArrayLike<number> | string[];

function writeIndex(view: DataView, at: number, type: number, index: number): number {
  view.setUint8(at, type);
  view.setInt32(at + 1, INDEX_DIGITS[index]!, true);
  view.setUint8(at + 5, 0);
  return at + (index > 999 ? 6 : index > 99 ? 5 : index > 9 ? 4 : 3);
}

function writeNumbers(view: DataView, start: number, numbers: ArrayLike<number>): number {
  let at = start;
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index]!;
    const isInt32 = (number | 0) === number;
    at = writeIndex(view, at, isInt32 ? INT32 : DOUBLE, index);
    if (isInt32) view.setInt32(at, number, true);
    else view.setFloat64(at, number, true);
    at += isInt32 ? 4 : 8;
  }
  return at;
}

function writeTexts(bytes: Buffer, view: DataView, start: number, texts: string[]): number {
  let at = start;
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index]!;
    at = writeIndex(view, at, STRING, index) + 4;
    let length = 0;
    // A call into Node costs as much as copying a hundred characters here.
    if (text.length < 100) {
      for (; length < text.length && text.charCodeAt(length) < 128; length++)
        bytes[at + length] = text.charCodeAt(length);
    }
    if (length < text.length) length = bytes.write(text, at);
    view.setInt32(at - 4, length + 1, true);
    bytes[at + length] = 0;
    at += length + 1;
  }
  return at;
}

const isText = (column: Column): column is string[] => typeof column[0] === 'string';

function mostBytesOf(column: Column): number {
  const characters = isText(column) ? column.reduce((sum, text) => sum + text.length, 0) : 0;
  return 64 + column.length * MOST_ELEMENT_BYTES + 3 * characters;
}

let room = Buffer.alloc(0);

/** What `BSON.serialize` gives, with `values` and `rows` last. It is good until the next call. */
export function bucketBson({ values, rows, ...rest }: NewBucket): Buffer {
  const head = BSON.serialize(rest);
  const mostBytes = [...Object.values(values), ...Object.values(rows)].reduce(
    (sum, column) => sum + mostBytesOf(column),
    head.length + 64,
  );
  if (room.length < mostBytes) room = Buffer.allocUnsafeSlow(2 * mostBytes);
  const view = new DataView(room.buffer);
  room.set(head);
  let at = head.length - 1;

  const close = (start: number) => {
    room[at++] = 0;
    view.setInt32(start, at - start, true);
  };
  const nest = (type: number, name: string, writeElements: () => void) => {
    room[at++] = type;
    at += room.write(`${name}\0`, at, 'latin1');
    const start = at;
    at += 4;
    writeElements();
    close(start);
  };
  const writeColumn = (name: string, column: Column) =>
    nest(ARRAY, name, () => {
      at = isText(column) ? writeTexts(room, view, at, column) : writeNumbers(view, at, column);
    });
  for (const [part, columns] of Object.entries({ values, rows })) {
    nest(DOCUMENT, part, () => {
      for (const [name, column] of Object.entries<Column>(columns)) writeColumn(name, column);
    });
  }
  close(0);
  return room.subarray(0, at);
}
