import { OPERATOR } from '@/accounts/viewer';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { eventTimeline } from '@/portal/event-timeline';
import { addEvent } from '@/portal/events';
import { addIncidentNote } from '@/portal/incidents';
import { saveService } from '@/portal/services';
import type { plantedIn } from './traffic/requests';

const SERVICES = { Website: 'www', Guide: 'docs', Shop: 'shop', API: 'api' };
const NOTE = 'A deploy left the shop without its database password. We rolled it back, and no order was lost.';

/** Puts the made-up sites on the status page, and gives their spike and outage a story. */
export async function fillStatus({ spike, outage }: ReturnType<typeof plantedIn>): Promise<void> {
  for (const [name, site] of Object.entries(SERVICES)) {
    await saveService(OPERATOR, { name, by: 'host', value: `${site}.example.com` });
  }
  const events = [
    ['deploy', 'shop 2.4.0', outage.fromMs - MINUTE_MS],
    ['deploy', 'shop 2.3.9 (rollback)', outage.toMs - MINUTE_MS],
    ['note', 'Published the post on backups', spike.fromMs - 95 * MINUTE_MS],
    ['deploy', 'www 1.18.0', spike.fromMs + 8 * DAY_MS],
  ] as const;
  for (const [kind, title, ms] of events) await addEvent(OPERATOR, { kind, title, at: new Date(ms).toISOString() });
  for (const { subject, from } of (await eventTimeline(OPERATOR, outage)).outages) {
    await addIncidentNote(OPERATOR, { subject, at: from, text: NOTE }, new Date(outage.toMs + 20 * MINUTE_MS));
  }
}
