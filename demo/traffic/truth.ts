import type { MadeUpRequest } from './visits';

/** What `traffic report --json` must say of these requests, counted without any of the product's code. */
export function truthOf(requests: Iterable<MadeUpRequest>) {
  const counts = (): Record<string, number> => ({});
  const truth = { requests: 0, bytes: 0, statuses: counts(), days: counts(), referrers: counts() };
  const count = (sums: Record<string, number>, key: string | number) => {
    sums[key] = (sums[key] ?? 0) + 1;
  };
  for (const { bytes, status, startMs, referrer } of requests) {
    truth.requests++;
    truth.bytes += bytes;
    count(truth.statuses, status);
    count(truth.days, new Date(startMs).toISOString().slice(0, 10));
    if (referrer?.externalDomain) count(truth.referrers, referrer.externalDomain);
  }
  return truth;
}
