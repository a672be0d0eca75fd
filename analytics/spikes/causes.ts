import { type Counts, ranked } from '@/analytics/counts';
import { CAUSE_DIMENSIONS, type Cause } from './figures';

export type Breakdowns = Map<string, Counts>;

const LEAST_SHARE = 0.1;
/** One visitor brings many requests from the same bot or country, so these reach a small share by chance. */
const LEAST_CLIENT_SHARE = 0.25;
const MOST_OF_A_DIMENSION = 3;

export const totalOf = (breakdowns: Breakdowns) =>
  [...(breakdowns.get('kind')?.values() ?? [])].reduce((sum, count) => sum + count, 0);

/** A country that brings half of the traffic and half of the excess explains nothing. */
const standsOut = (share: number, usualShare: number) =>
  share >= LEAST_SHARE && (share >= 2 * usualShare || share >= usualShare + 0.25);

/** What accounts for the excess of `during` over `usual` times `scale`. */
export function causesOf(during: Breakdowns, usual: Breakdowns, scale: number): Cause[] {
  const usualTotal = totalOf(usual);
  const excess = totalOf(during) - usualTotal * scale;
  if (excess <= 0) return [];
  const causes = CAUSE_DIMENSIONS.flatMap((dimension) => {
    const usualOf = (value: string) => usual.get(dimension)?.get(value) ?? 0;
    const extras = [...(during.get(dimension) ?? [])]
      .map(([value, count]): [string, number] => [value, count - usualOf(value) * scale])
      .filter(([value, extra]) => value !== '' && standsOut(extra / excess, usualOf(value) / (usualTotal || 1)));
    return ranked(extras)
      .slice(0, MOST_OF_A_DIMENSION)
      .map(([value, extra]) => ({
        dimension,
        value,
        extra: Math.round(extra),
        share: Math.min(1, Math.round((extra / excess) * 1000) / 1000),
      }));
  });
  const valuesOf = (wanted: string) => causes.filter(({ dimension }) => dimension === wanted).map(({ value }) => value);
  const saysMore = ({ dimension, value, share }: Cause) => {
    if (dimension === 'bot' || dimension === 'country') return share >= LEAST_CLIENT_SHARE;
    if (dimension === 'source') return !valuesOf('referrer').includes(value);
    if (dimension === 'channel')
      return value === 'direct' && share >= LEAST_CLIENT_SHARE && valuesOf('bot').length === 0;
    return dimension !== 'router' || valuesOf('host').length === 0;
  };
  return causes.filter(saysMore);
}
