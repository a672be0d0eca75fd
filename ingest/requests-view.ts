import { DIMENSION_NAMES, DIMENSIONS, recordOf, TABLES } from './format/dimensions';

export const REQUESTS_VIEW = 'requests';

const at = (array: string, index: unknown) => ({ $arrayElemAt: [array, index] });

const COLUMNS = ['offsetMs', 'bytes', 'durationMicros', ...TABLES];
const cell = (column: string) => at('$$row', COLUMNS.indexOf(column));

/** Unpacks buckets into one document a request. */
export const REQUESTS_PIPELINE = [
  {
    $project: {
      _id: 0,
      request: {
        $map: {
          input: { $zip: { inputs: COLUMNS.map((column) => `$rows.${column}`) } },
          as: 'row',
          in: {
            time: { $add: ['$from', cell('offsetMs')] },
            ...recordOf(DIMENSION_NAMES, (name) => at(`$values.${name}`, cell(DIMENSIONS[name].table))),
            bytes: cell('bytes'),
            durationMicros: cell('durationMicros'),
          },
        },
      },
    },
  },
  { $unwind: '$request' },
  { $replaceWith: '$request' },
];
