import { DIMENSION_NAMES, DIMENSIONS, recordOf } from './dimensions';

const under = (parent: string, ...fields: string[]) => fields.map((field) => `${parent}.${field}`);

/**
 * All that the traffic database holds, with the fields that hold it. The privacy page has a row for each, and a test
 * fails if a stored field is not here.
 */
export const STORED_FIELDS = {
  request: {
    time: under('buckets', 'rows.offsetMs', 'from', 'to'),
    bytes: ['buckets.rows.bytes'],
    duration: ['buckets.rows.durationMicros'],
    ...recordOf(DIMENSION_NAMES, (name) => under('buckets', `values.${name}`, `rows.${DIMENSIONS[name].table}`)),
  },
  beside: {
    checksums: ['buckets._id', ...under('buckets.coverage', 'marks', 'checksum', 'ordinal', 'byteOffset', 'elsewhere')],
    logs: under('buckets', 'source', 'file', 'format', 'requests'),
    sites: ['buckets.served', 'sites._id'],
    // They are made from the buckets alone.
    summaries: ['summaries'],
    rejections: [
      ...under('rejections', '_id', 'format', 'source', 'file', 'at', 'counts'),
      ...under('rejections.samples', 'reason', 'byteOffset', 'line'),
    ],
    keys: under('keys', '_id', 'value'),
  },
};
