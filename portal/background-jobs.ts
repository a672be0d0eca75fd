import { setTimeout as sleep } from 'node:timers/promises';
import { testWaitingBoards } from '@/gallery/data-sets/test-boards';
import { sweepInstruments } from '@/gallery/instruments/sweep';
import { sweepBoardFiles } from '@/gallery/sweep-files';
import { refreshSummaries } from '@/ingest/summaries/keep-summaries';
import { metrics } from '@/platform/monitoring/metrics';
import { messageOf } from '@/platform/refusal';
import { deliverDueWebhooks, forgetOldDeliveries } from '@/platform/webhooks/deliver';
import { sweepAttachments } from '@/tracker/attachments/sweep';
import { sendDueMail } from '@/tracker/notifications/send-mail';
import { indexStaleText } from '@/tracker/search/text-index';
import { applyRetention } from './admin/retention';
import { raiseTrafficAlerts } from './traffic-alerts';

const HOUR_SECONDS = 3600;

interface Job {
  what: string;
  everySeconds: number;
  run(signal: AbortSignal): Promise<unknown>;
}

const JOBS: Job[] = [
  { what: 'Delivering webhooks', everySeconds: 2, run: () => deliverDueWebhooks() },
  { what: 'Sending mail', everySeconds: 5, run: () => sendDueMail() },
  { what: 'Testing boards', everySeconds: 2, run: testWaitingBoards },
  { what: 'Indexing tickets', everySeconds: 5, run: indexStaleText },
  { what: 'Summarising traffic', everySeconds: 60, run: () => refreshSummaries() },
  { what: 'Looking for spikes and outages', everySeconds: 60, run: () => raiseTrafficAlerts() },
  { what: 'Expiring requests', everySeconds: HOUR_SECONDS, run: () => applyRetention() },
  { what: 'Removing unused attachments', everySeconds: HOUR_SECONDS, run: () => sweepAttachments() },
  { what: 'Removing unfinished instrument uploads', everySeconds: HOUR_SECONDS, run: () => sweepInstruments() },
  { what: 'Removing unused files of boards', everySeconds: HOUR_SECONDS, run: () => sweepBoardFiles() },
  { what: 'Forgetting old webhook deliveries', everySeconds: HOUR_SECONDS, run: () => forgetOldDeliveries() },
];

/** Runs each job in its own rhythm until `signal` stops them. A failure is reported once, however long it lasts. */
export async function runBackgroundJobs(signal: AbortSignal): Promise<void> {
  await Promise.all(
    JOBS.map(async ({ what, everySeconds, run }) => {
      let lastFailure: string | undefined;
      while (!signal.aborted) {
        const failure = await run(signal).then(() => undefined, messageOf);
        if (failure && failure !== lastFailure && !signal.aborted) console.error(`${what} failed: ${failure}`);
        metrics.get().jobRuns.inc({ job: what, outcome: failure ? 'failed' : 'done' });
        lastFailure = failure;
        await sleep(everySeconds * 1000, undefined, { signal }).catch(() => {});
      }
    }),
  );
}
