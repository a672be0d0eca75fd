// Reads a bucket's BSON with its rows going straight into typed arrays. The driver would build seven arrays of 4,096
// elements one by one, which takes several times as long as everything else that a filtered report does.
import { BSON } from 'mongodb';
import { Refusal } from '@/platform/refusal';
import { BUCKET_REQUESTS, type Bucket, FORMAT } from './bucket';

const [DOUBLE, INT32] = [0x01, 0x10];

export type Decoded = Pick<Bucket, '_id' | 'from' | 'to' | 'requests' | 'values'> & {
  coverage: { checksum: number };
  rows: Record<keyof Bucket['rows'], ArrayLike<number>>;
};

/** Where the value of each field of a document begins. */
function fieldsAt(bytes: Buffer, start: number): Map<string, number> {
  const elements = [...BSON.onDemand.parseToElements(bytes, start)];
  return new Map(elements.map(([, nameAt, length, at]) => [bytes.toString('latin1', nameAt, nameAt + length), at]));
}

/** An array is its size in 4 bytes, then for each element a type byte, its index in digits, a NUL and the value. */
function numbersAt(view: DataView, start: number): Float64Array {
  const numbers = new Float64Array(BUCKET_REQUESTS);
  const end = start + view.getInt32(start, true) - 1;
  let count = 0;
  for (let at = start + 4; at < end; count++) {
    const type = view.getUint8(at);
    at += count < 10 ? 3 : count < 100 ? 4 : count < 1000 ? 5 : 6;
    if (type === INT32) numbers[count] = view.getInt32(at, true);
    else numbers[count] = type === DOUBLE ? view.getFloat64(at, true) : Number(view.getBigInt64(at, true));
    at += type === INT32 ? 4 : 8;
  }
  return numbers.subarray(0, count);
}

/** `bytes` is a document of two: `head`, with all else that is needed, and `rows`. */
export function decodeBucket(bytes: Buffer): Decoded {
  const parts = fieldsAt(bytes, 0);
  const head = BSON.deserialize(bytes, { index: parts.get('head'), allowObjectSmallerThanBufferSize: true });
  if (head.format > FORMAT) throw new Refusal('invalid', 'A newer Backplane stored this traffic. Upgrade to read it.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const rows = [...fieldsAt(bytes, parts.get('rows') as number)].map(([name, at]) => [name, numbersAt(view, at)]);
  return { ...head, rows: Object.fromEntries(rows) } as Decoded;
}

/** The stage of an aggregation that gives a bucket that shape. */
export const AS_HEAD_AND_ROWS = {
  $replaceWith: {
    head: {
      _id: '$_id',
      format: '$format',
      from: '$from',
      to: '$to',
      requests: '$requests',
      coverage: { checksum: '$coverage.checksum' },
      values: '$values',
    },
    rows: '$rows',
  },
};
