import { ingestChunks, withDestination } from '@/ingest/import-logs';
import { LogIngester } from '@/ingest/log-ingester';
import { DAY_MS } from '@/platform/days';
import { inCountries } from './traffic/countries';
import { logChunks } from './traffic/log-lines';
import { endMsOf, madeUpRequests, plantedIn } from './traffic/requests';

const DAYS = 31;

/** Ingests a month of made-up traffic that ends now, with a spike and an outage in it. */
export async function fillTraffic() {
  const nowMs = Date.now();
  const startMs = (Math.floor(nowMs / DAY_MS) - DAYS + 1) * DAY_MS;
  const plan = { requests: 150_000, days: DAYS, startMs, jitter: 0.2 };
  const past = inCountries([...madeUpRequests(plan)].filter((request) => endMsOf(request) <= nowMs));
  await withDestination((destination) => ingestChunks(logChunks(past, 'json'), new LogIngester('demo', destination)));
  return plantedIn(plan);
}
