// The made-up months that the dashboard is timed on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { externalReferrer } from '@/demo/traffic/world';
import { packagePath } from '@/platform/package-root';

/** Thirty local days, so both ends fall within a UTC day, and the clocks change in between. */
export const MONTH = { from: '2026-03-02', to: '2026-04-01', timezone: 'Europe/Berlin' };
export const MONTH_MS = { fromMs: Date.parse('2026-03-01T23:00Z'), toMs: Date.parse('2026-03-31T22:00Z') };

export interface Traffic {
  requests: number;
  /** Whether three requests in five have a path and a referrer that no other has. */
  isScattered: boolean;
}

function* requestsOf({ requests, isScattered }: Traffic) {
  let made = 0;
  for (const request of madeUpRequests({ requests })) {
    const name = (++made * 2654435761).toString(36);
    if (!isScattered || made % 5 >= 3) yield request;
    else yield { ...request, path: `/${name}${request.path}`, referrer: externalReferrer(`https://${name}.example/`) };
  }
}

/** Stores it with `backplane ingest`, and gives the month's totals as the generator made them. */
export async function ingestTraffic(traffic: Traffic) {
  const truth = { requests: 0, bytes: 0, errors: 0, fromGoogle: 0 };
  function* counted() {
    for (const request of requestsOf(traffic)) {
      yield request;
      if (request.startMs >= MONTH_MS.toMs) continue;
      truth.requests++;
      truth.bytes += request.bytes;
      if (request.status >= 500) truth.errors++;
      if (request.referrer?.externalDomain === 'google.com') truth.fromGoogle++;
    }
  }
  const ingest = spawn(process.execPath, [packagePath('bin/backplane.js'), 'ingest', '-'], {
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  const [[code]] = await Promise.all([once(ingest, 'exit'), pipeline(logChunks(counted(), 'json'), ingest.stdin)]);
  if (code !== 0) throw new Error('The ingest failed.');
  return truth;
}
