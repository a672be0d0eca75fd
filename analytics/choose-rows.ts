import { type Columns, tableOf } from '@/ingest/format/summary-input';
import type { FilterKey } from './breakdown-names';
import type { ReferrerClassifier } from './referrer-kind';
import { comparable, type Selection } from './traffic-query';

/** What users see for each entry of a key's table: our own hosts are no source, and are the channel `internal`. */
export function shownTexts(columns: Columns, key: FilterKey, { kindOf }: ReferrerClassifier): string[] {
  const texts = columns.textsOf(key);
  if (key === 'source') return texts.map((source) => (kindOf(source) === 'internal' ? '' : source));
  if (key !== 'channel') return texts;
  const sites = columns.textsOf('referringSite');
  return texts.map((channel, entry) => (kindOf(sites[entry] as string) === 'internal' ? 'internal' : channel));
}

/** Those of a bucket's rows that pass the filters and switches. Each test runs once an entry, not once a request. */
export function chooseRows(columns: Columns, rows: Uint16Array, selection: Selection, own: ReferrerClassifier) {
  let chosen = rows;
  const keep = (key: FilterKey, passes: (value: string) => boolean) => {
    if (chosen.length > 0) chosen = columns.rowsWhere(chosen, tableOf(key), shownTexts(columns, key, own).map(passes));
  };
  for (const [key, { is, isNot }] of selection.filters) {
    const isAmong = (wanted: string[], value: string) =>
      wanted.includes(value) || (key === 'status' && wanted.includes(`${Math.floor(Number(value) / 100)}xx`));
    keep(key, (text) => {
      const value = comparable(key, text);
      return (is.length === 0 || isAmong(is, value)) && !isAmong(isNot, value);
    });
  }
  if (selection.hideAssets) keep('kind', (kind) => kind !== 'asset');
  if (selection.hideBots) keep('bot', (bot) => bot === '');
  return chosen;
}
