// The dashboard's figures worked out the slow and obvious way, from the stored buckets, for tests to compare with.
import { buckets } from '@/ingest/format/collections';
import { DIMENSION_NAMES, DIMENSIONS } from '@/ingest/format/dimensions';
import { arrivalOf } from '@/ingest/format/summary-sources';
import { referrerClassifier } from './referrer-kind';

export async function storedRows() {
  const { kindOf } = await referrerClassifier();
  return (await (await buckets()).find().toArray()).flatMap(({ from, rows, values }) =>
    rows.offsetMs.map((offsetMs, row) => {
      const { source, channel, referringSite } = arrivalOf(values, rows.origin[row]);
      const request = {
        ms: from.getTime() + offsetMs,
        bytes: rows.bytes[row],
        durationMs: rows.durationMicros[row] / 1000,
        source: kindOf(source) === 'internal' ? '' : source,
        channel: kindOf(referringSite) === 'internal' ? 'internal' : channel,
        isExternal: kindOf(values.referrer[rows.origin[row]]) === 'external',
      };
      for (const name of DIMENSION_NAMES) request[name] = values[name][rows[DIMENSIONS[name].table][row]];
      return request;
    }),
  );
}

export const between = (rows, { from, to }) => {
  const [fromMs, toMs] = [from, to].map(Date.parse);
  return rows.filter(({ ms }) => ms >= fromMs && ms < toMs);
};

export const visitorsAmong = (rows) =>
  new Set(rows.filter(({ bot }) => !bot).map(({ ms, visitor }) => Math.floor(ms / 864e5) * 2 ** 33 + visitor)).size;

export function sumsOf(rows) {
  const isView = ({ kind, method, status }) =>
    kind === 'page' && method === 'GET' && (status === 304 || Math.floor(status / 100) === 2);
  return {
    requests: rows.length,
    bytes: rows.reduce((sum, { bytes }) => sum + bytes, 0),
    errors: rows.filter(({ status }) => status >= 500).length,
    pageViews: rows.filter(isView).length,
    visitors: visitorsAmong(rows),
  };
}

export function percentileOf(rows, fraction) {
  const durations = Float64Array.from(
    rows.filter(({ status }) => status !== 0),
    ({ durationMs }) => durationMs,
  ).sort();
  return durations[Math.ceil(durations.length * fraction) - 1];
}

/** The rows of each value, of those that a breakdown lists. */
export function groupsOf(rows, name) {
  const groups = new Map();
  for (const row of rows) {
    const value = String(row[name]);
    if (name === 'referrer' ? !row.isExternal : value === '' && /^(source|bot|utm_.*)$/.test(name)) continue;
    if (!groups.get(value)?.push(row)) groups.set(value, [row]);
  }
  return groups;
}
