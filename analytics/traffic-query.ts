import { z } from 'zod';
import { DIMENSION_NAMES, type Dimension, domainOf } from '@/ingest/format/dimensions';
import { isTimeZone, TimeZone } from '@/platform/days';
import { Refusal } from '@/platform/refusal';

/** A request passes if, for each dimension named, it has one of the values. */
export type Filters = Map<Dimension, string[]>;

/** Which requests a report is about. */
export interface Selection {
  fromMs: number;
  /** Not included. */
  toMs: number;
  filters: Filters;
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
export const comparable = (dimension: Dimension, value: string | number) =>
  dimension === 'path' ? String(value) : String(value).toLowerCase();

export const filtersInput = z
  .array(z.string())
  .max(100)
  .default([])
  .transform((pairs, context) => {
    const filters: Filters = new Map();
    for (const pair of pairs) {
      const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
      const dimension = DIMENSION_NAMES.find((name) => name === key?.trim().toLowerCase());
      if (!dimension) context.addIssue(`"${pair}" is not KEY=VALUE with a key from ${DIMENSION_NAMES.join(', ')}`);
      else if (dimension === 'status' && !/^(\d{1,3}|\dxx)$/i.test(value)) {
        context.addIssue(`"${value}" is no status, such as 404 or 5xx`);
      } else {
        const wanted = comparable(dimension, dimension === 'referrer' ? domainOf(value) : value);
        filters.set(dimension, [...(filters.get(dimension) ?? []), wanted]);
      }
    }
    return filters;
  });

export function selectionOf(fromMs: number, toMs: number, filters: Filters): Selection {
  if (fromMs >= toMs) {
    throw new Refusal('invalid', 'The range is empty: it must begin before it ends, and "to" is not included in it.');
  }
  return { fromMs, toMs, filters };
}
