import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { type Spike, spikeFigures } from '@/analytics/spikes/figures';
import { findSpikes } from '@/analytics/spikes/find-spikes';
import { outageFigures } from '@/analytics/status/figures';
import { findOutages } from '@/analytics/status/find-outages';
import type { Range } from '@/analytics/time-range';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { byTime, listEvents, sharedBoards, type TrafficEvent, teamEvents, trafficEvent } from './events';
import { recordsOf } from './incidents';

const MOST_NEAR = 5;

const near = z.array(trafficEvent).describe('What happened shortly before it or during it');

export const timelineFigures = z.object({
  spikes: z.array(spikeFigures.extend({ events: near })),
  outages: z.array(outageFigures.extend({ events: near, ticketNumber: z.int().nullable() })),
  events: z.array(trafficEvent),
});
export type Timeline = z.output<typeof timelineFigures>;

/** The few that are nearest to its beginning. */
export async function eventsNear({ from, to }: { from: string; to: string }, beforeMs = 2 * HOUR_MS) {
  const events = await teamEvents({ fromMs: Date.parse(from) - beforeMs, toMs: Date.parse(to) });
  const distance = ({ at }: TrafficEvent) => Math.abs(Date.parse(at) - Date.parse(from));
  return byTime(events.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_NEAR));
}

/** News takes hours to spread. The log hides which board was opened, so those shared before a spike on boards are named. */
export async function withEvents(spike: Spike): Promise<Timeline['spikes'][number]> {
  const fromMs = Date.parse(spike.from);
  const isOnBoards = spike.causes.some(({ dimension, value }) => dimension === 'path' && value.includes('/boards/:id'));
  const lately = { fromMs: fromMs - 2 * DAY_MS, toMs: fromMs + HOUR_MS / 4 };
  const boards = isOnBoards ? await sharedBoards(lately, MOST_NEAR) : [];
  return { ...spike, events: byTime([...(await eventsNear(spike, DAY_MS)), ...boards]) };
}

/** All that a chart of this range marks. */
export async function eventTimeline(viewer: Viewer, range: Range): Promise<Timeline> {
  requireRole(viewer, 'staff');
  const [spikes, outages, events] = await Promise.all([
    findSpikes(range),
    findOutages(range),
    listEvents(viewer, range),
  ]);
  const recordOf = await recordsOf(outages);
  return {
    spikes: await Promise.all(spikes.map(withEvents)),
    outages: await Promise.all(
      outages.map(async (outage) => ({
        ...outage,
        events: await eventsNear(outage),
        ticketNumber: recordOf(outage).ticketNumber,
      })),
    ),
    events,
  };
}
