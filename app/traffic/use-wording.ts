import { useFormatter, useLocale, useMessages, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Unit } from './metrics';

export const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
export const DAY = { month: 'short', day: 'numeric' } as const;

const BYTE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte', 'terabyte', 'petabyte'];
const THREE_DIGITS = { maximumSignificantDigits: 3 };

/** Words a figure in its unit. A count is shortened from `compactFrom` on. */
export function useAmount() {
  const format = useFormatter();
  const t = useTranslations('traffic');
  return (unit: Unit, value: number | null | undefined, compactFrom = Number.POSITIVE_INFINITY): string => {
    if (value === null || value === undefined) return '–';
    if (unit === 'count')
      return format.number(value, value < compactFrom ? {} : { notation: 'compact', ...THREE_DIGITS });
    if (unit === 'share') return format.number(value, { style: 'percent', maximumSignificantDigits: 2 });
    if (unit === 'milliseconds') {
      const [size, name] = value < 999.5 ? [1, 'millisecond'] : [1000, 'second'];
      return format.number(value / size, { style: 'unit', unit: name, unitDisplay: 'narrow', ...THREE_DIGITS });
    }
    const power = Math.min(Math.floor(Math.log10(Math.max(value, 1)) / 3), BYTE_UNITS.length - 1);
    if (power === 0) return t('bytes', { count: value });
    return format.number(value / 1000 ** power, { style: 'unit', unit: BYTE_UNITS[power], ...THREE_DIGITS });
  };
}

/** Keys and values come from the address and the log, so "constructor" must find nothing. */
const lookUp = <Value>(table: Record<string, Value> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** Words dimensions and their values. One that the catalogue does not know stands as it is. */
export function useNames() {
  const { dimensions, values, blank } = useMessages().traffic;
  const locale = useLocale();
  const countries = useMemo(() => new Intl.DisplayNames(locale, { type: 'region' }), [locale]);
  return {
    ofKey: (key: string) => lookUp<string>(dimensions, key) ?? key,
    ofValue(key: string, value: string): string {
      if (key === 'country' && /^[a-z]{2}$/i.test(value)) return countries.of(value.toUpperCase()) ?? value;
      const name = value ? lookUp(lookUp<Record<string, string>>(values, key), value) : lookUp<string>(blank, key);
      if (key === 'status' && name) return `${value} ${name}`;
      return name ?? (value || blank.other);
    },
  };
}
