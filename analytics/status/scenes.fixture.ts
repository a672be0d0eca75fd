import { jsonLine } from '@/ingest/logs.fixture';

export const NOON_MS = Date.UTC(2026, 2, 10, 12);
export const minute = (minutes) => new Date(NOON_MS + minutes * 60_000);
export const SHOP = { RequestHost: 'shop.example.com', RouterName: 'shop@docker' };
export const UNROUTED = { RouterName: undefined, DownstreamStatus: 404 };

/** Requests to the shop from one minute after noon until another. `fields` may depend on the request's number. */
export function lines(from, to, fields = {}, perMinute = 4) {
  return Array.from({ length: Math.round((to - from) * perMinute) }, (_, index) =>
    jsonLine({
      ...SHOP,
      ClientHost: `198.51.100.${index % 50}`,
      Duration: 20e6,
      RequestPath: `/item/${index % 7}`,
      StartUTC: minute(from + index / perMinute).toISOString(),
      ...(typeof fields === 'function' ? fields(index) : fields),
    }),
  );
}

/** Two good hours, with other answers from minute 20 to minute 40. */
export const interrupted = (fields) => [...lines(-60, 20), ...lines(20, 40, fields), ...lines(40, 60)];

/** Four even days that end at noon. */
export const usualDays = () =>
  lines(-4 * 1440, 0, (index) => ({ RequestPath: index % 2 ? '/app.js' : `/item/${index % 7}` }), 0.4);
