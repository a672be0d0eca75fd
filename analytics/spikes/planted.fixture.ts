import { findOutages } from '@/analytics/status/find-outages';
import { type LogFormat, logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests, type Plan, plantedIn } from '@/demo/traffic/requests';
import { ALL_TIME } from '@/ingest/format/summary';
import { ingestChunks, withDestination } from '@/ingest/import-logs';
import { LogIngester } from '@/ingest/log-ingester';
import { forgetSource, listSources } from '@/ingest/sources';
import { findSpikes } from './find-spikes';

/** Replaces the stored traffic with a plan's, and tells how what is found compares with what was planted. */
export async function findPlanted(plan: Plan, format: LogFormat) {
  for (const { source } of await listSources()) await forgetSource(source);
  const chunks = logChunks(madeUpRequests(plan), format);
  await withDestination((destination) => ingestChunks(chunks, new LogIngester('made-up', destination)));

  const { spike, outage } = plantedIn(plan);
  const [spikes, outages] = [await findSpikes(ALL_TIME), await findOutages(ALL_TIME)];
  const touches =
    ({ fromMs, toMs }: typeof ALL_TIME) =>
    (found: { from: string; to: string }) =>
      Date.parse(found.from) < toMs && Date.parse(found.to) > fromMs;
  const [foundSpike, foundOutage] = [spikes.find(touches(spike)), outages.find(touches(outage))];
  return {
    spike: foundSpike?.referrer === spike.referrer.externalDomain && foundSpike?.path === spike.page.path,
    outage: foundOutage?.host === (format === 'json' ? outage.site.host : `${outage.site.name}@docker`),
    falseAlarms: [...spikes, ...outages].filter((found) => found !== foundSpike && found !== foundOutage).length,
  };
}
