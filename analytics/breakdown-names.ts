import { DIMENSION_NAMES, type Dimension } from '@/ingest/format/dimensions';

/** The stored dimensions, and the two that are derived from the referrer and the campaign tags. */
export type FilterKey = Dimension | 'source' | 'channel';
export const FILTER_KEYS: FilterKey[] = [...DIMENSION_NAMES, 'source', 'channel'];

export type BreakdownName = Exclude<FilterKey, 'visitor'>;
export const BREAKDOWNS = FILTER_KEYS.filter((key) => key !== 'visitor');

export const CHANNELS = [
  'direct',
  'search',
  'social',
  'email',
  'ai',
  'paid',
  'campaign',
  'referral',
  'internal',
  'unknown',
] as const;

/** The most rows in a CSV file, and the furthest that pages of requests go. */
export const CSV_LIMIT = 100_000;
