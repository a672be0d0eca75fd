import { recordOf } from '@/ingest/format/dimensions';
import { type Columns, tableOf } from '@/ingest/format/summary-input';
import { BREAKDOWNS } from './breakdown-names';
import { shownTexts } from './choose-rows';
import type { SingleRequest } from './figures';
import type { ReferrerClassifier } from './referrer-kind';

export const startMsOf = ({ listed, offsetsMs }: Columns, row: number) => listed.firstMs + (offsetsMs[row] as number);

/** Gives the function that spells out a row of this bucket. */
export function requestReader(columns: Columns, own: ReferrerClassifier): (row: number) => SingleRequest {
  const { values, entries } = columns;
  const texts = recordOf(BREAKDOWNS, (name) => shownTexts(columns, name, own));
  return (row) => ({
    time: new Date(startMsOf(columns, row)).toISOString(),
    ...recordOf(BREAKDOWNS, (name) => texts[name][entries[tableOf(name)][row] as number] as string),
    status: values.status[entries.route[row] as number] as number,
    visitor: values.visitor[entries.client[row] as number] as number,
    bytes: columns.bytes[row] as number,
    durationMs: (columns.durationsMicros[row] as number) / 1000,
  });
}
