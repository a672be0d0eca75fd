import { invalid, variable } from '@/platform/settings';

const SETTING = 'BACKPLANE_RETENTION_DAYS';
export const MOST_DAYS = 36_500;

/** For how long requests are kept. Undefined means for good. */
export function retentionDays(): number | undefined {
  const given = variable(SETTING);
  if (given === undefined) return undefined;
  if (!/^\d+$/.test(given) || Number(given) < 1 || Number(given) > MOST_DAYS) {
    throw invalid(SETTING, `a whole number of days from 1 to ${MOST_DAYS}, or unset to keep every request`);
  }
  return Number(given);
}
