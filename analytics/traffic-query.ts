import { z } from 'zod';
import { domainOf } from '@/ingest/format/dimensions';
import { isTimeZone, TimeZone } from '@/platform/days';
import { Refusal } from '@/platform/refusal';
import { CHANNELS, FILTER_KEYS, type FilterKey } from './breakdown-names';
import type { Range } from './time-range';

/** A request passes if, for each key, it has one of the values in `is`, should there be any, and none of `isNot`. */
export type Filters = Map<FilterKey, { is: string[]; isNot: string[] }>;

/** Which requests a report is about. */
export interface Selection extends Range {
  filters: Filters;
  hideBots?: boolean;
  hideAssets?: boolean;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

export const timeZoneInput = z
  .string()
  .default('UTC')
  .refine(isTimeZone, { error: ({ input }) => `"${input}" is no time zone; use a name such as Europe/Berlin or UTC` })
  .transform((name) => new TimeZone(name));

/** Gives a function of the zone, since a time without an offset is one on that zone's clock. */
export const timeInput = z.string().transform((text, context) => {
  const [, date = '', clock = '00:00', offset] = ISO_TIME.exec(text.trim()) ?? [];
  const ms = Date.parse(`${date}T${clock}${offset ?? 'Z'}`);
  if (Number.isNaN(ms) || !z.iso.date().safeParse(date).success) {
    context.addIssue(`"${text}" is no ISO 8601 time, such as 2027-01-31 or 2027-01-31T18:00:00Z`);
    return z.NEVER;
  }
  return (zone: TimeZone) => (offset ? ms : zone.instant(ms));
});

/** The form in which a value is compared: only a path's case matters. */
export const comparable = (key: FilterKey, value: string) => (key === 'path' ? value : value.toLowerCase());

function problemWith(key: FilterKey, value: string): string | undefined {
  if (key === 'status' && !/^(\d{1,3}|\dxx)$/i.test(value)) return `"${value}" is no status, such as 404 or 5xx`;
  if (key === 'channel' && !CHANNELS.some((channel) => channel === value.toLowerCase())) {
    return `"${value}" is no channel; they are ${CHANNELS.join(', ')}`;
  }
}

export const filtersInput = z
  .array(z.string())
  .max(100)
  .default([])
  .describe('KEY=VALUE or KEY!=VALUE; may be repeated')
  .transform((pairs, context) => {
    const filters: Filters = new Map();
    for (const pair of pairs) {
      const [, name, not, value = ''] = /^([^=!]*)(!?)=(.*)$/s.exec(pair) ?? [];
      const key = FILTER_KEYS.find((known) => known === name?.trim().toLowerCase());
      const problem = key
        ? problemWith(key, value)
        : `"${pair}" is not KEY=VALUE or KEY!=VALUE with a key from ${FILTER_KEYS.join(', ')}`;
      if (problem) context.addIssue(problem);
      if (!key) continue;
      const filter = filters.get(key) ?? { is: [], isNot: [] };
      filter[not ? 'isNot' : 'is'].push(comparable(key, key === 'referrer' ? domainOf(value) : value));
      filters.set(key, filter);
    }
    return filters;
  });

const switchInput = z.enum(['show', 'hide']).default('show');

/** What every report takes beside its range. */
export const choiceInput = z.object({
  timezone: timeZoneInput,
  filter: filtersInput,
  bots: switchInput.describe('A filter that asks for a bot overrides `hide`'),
  assets: switchInput.describe('A filter that asks for a kind overrides `hide`'),
});

export function selectionOf(
  { fromMs, toMs }: Range,
  { filter, bots, assets }: z.output<typeof choiceInput>,
): Selection {
  if (fromMs >= toMs) {
    throw new Refusal('invalid', 'The range is empty: it must begin before it ends, and "to" is not included in it.');
  }
  const [bot, kind] = [filter.get('bot'), filter.get('kind')];
  const hideBots = bots === 'hide' && !bot?.is.length && !bot?.isNot.includes('');
  return { fromMs, toMs, filters: filter, hideBots, hideAssets: assets === 'hide' && !kind?.is.length };
}
