import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { healthFigures, outageFigures, STATES, type State } from '@/analytics/status/figures';
import { serviceHealth } from '@/analytics/status/service-health';
import { subjectOf } from '@/analytics/status/subject';
import { MINUTE_MS } from '@/platform/days';
import { processWide } from '@/platform/process-wide';
import { isRefusal, Refusal } from '@/platform/refusal';
import { recordsOf } from './incidents';
import { servicesInOrder } from './services';

const FRESH_MS = MINUTE_MS / 2;
const MOST_INCIDENTS = 100;

const incident = z.object({
  service: z.string(),
  from: z.iso.datetime(),
  to: z.iso.datetime().describe('Its last failure so far'),
  state: z.enum(['ongoing', 'resolved', 'unknown']).describe('Unknown if no request has come since'),
  failedShare: z.number(),
  notes: z.array(z.object({ id: z.int(), text: z.string().describe('Markdown'), createdAt: z.date() })),
});

/** All that visitors learn. Parsing drops whatever else an object holds, such as hosts and routers. */
export const statusFigures = z.object({
  state: z.enum(STATES).describe('The worst among the services that have traffic'),
  checkedAt: z.date(),
  services: z.array(healthFigures.extend({ name: z.string() })),
  incidents: z.array(incident).describe('The latest 100, newest first'),
});
export type PublicStatus = z.output<typeof statusFigures>;

type Reading = { checkedAt: Date; healths: Awaited<ReturnType<typeof serviceHealth>> | null };

/** Visitors share one reading, a failed one too, and nothing that they send is part of its key. */
const readings = processWide(
  'status readings',
  () =>
    new LRUCache<string, Reading, Date>({
      max: 2,
      ttl: FRESH_MS,
      ignoreFetchAbort: true,
      async fetchMethod(subjects, _, { context: checkedAt }) {
        try {
          return { checkedAt, healths: await serviceHealth(subjects.split(' ').map(subjectOf), checkedAt.getTime()) };
        } catch (error) {
          if (!isRefusal(error)) console.error(error);
          return { checkedAt, healths: null };
        }
      },
    }),
);

const WORST_FIRST: State[] = ['down', 'degraded', 'up'];

async function readStatus(now: Date) {
  const chosen = await servicesInOrder();
  const subjects = chosen.map(({ subject }) => subject).sort();
  const { checkedAt, healths } =
    chosen.length > 0
      ? await readings.get().forceFetch(subjects.join(' '), { context: now })
      : { checkedAt: now, healths: [] };
  // The driver's own message names the database's address.
  if (!healths) throw new Refusal('unavailable', 'The traffic database cannot be read, so the status is unknown.');

  const services = chosen.map(({ name, subject }) => ({
    ...(healths[subjects.indexOf(subject)] as (typeof healths)[number]),
    name,
  }));
  const recordOf = await recordsOf(services.flatMap(({ outages }) => outages));
  const incidents = services.flatMap(({ name, state, outages }) =>
    outages.map((outage) => ({
      ...outage,
      ...recordOf(outage),
      service: name,
      state: outage.recovered ? 'resolved' : state === 'down' && outage === outages.at(-1) ? 'ongoing' : 'unknown',
      failedShare: outage.failed / outage.requests,
    })),
  );
  return {
    state: WORST_FIRST.find((worst) => services.some(({ state }) => state === worst)) ?? 'unknown',
    checkedAt,
    services,
    incidents: incidents.sort((a, b) => b.from.localeCompare(a.from)).slice(0, MOST_INCIDENTS),
  };
}

export async function publicStatus(now = new Date()): Promise<PublicStatus> {
  return statusFigures.parse(await readStatus(now));
}

const staffFigures = statusFigures.extend({
  incidents: z.array(
    incident.extend({ ...outageFigures.pick({ subject: true, cause: true }).shape, ticketNumber: z.int().nullable() }),
  ),
});
export type StaffStatus = z.output<typeof staffFigures>;

/** With what staff need to act on an incident. */
export async function staffStatus(viewer: Viewer, now = new Date()): Promise<StaffStatus> {
  requireRole(viewer, 'staff');
  return staffFigures.parse(await readStatus(now));
}
