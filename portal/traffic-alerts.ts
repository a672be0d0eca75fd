import { findSpikes } from '@/analytics/spikes/find-spikes';
import type { Outage } from '@/analytics/status/figures';
import { findOutages } from '@/analytics/status/find-outages';
import { database } from '@/platform/database/client';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { queueWebhooks } from '@/platform/webhooks/queue';
import { eventsNear, withEvents } from './event-timeline';
import { eventLine, outageWording, spikeWording } from './traffic-wording';

// An alert's record and its messages are stored in one transaction, so neither a restart nor a second run repeats it.

/** What ended longer ago than this is history, however new it is to the database. */
const NEWS_MS = HOUR_MS;
/** How long an outage's recovery is waited for after its last failure. */
const REMEMBERED_MS = 30 * DAY_MS;

const isNews = ({ to }: { to: string }, now: Date) => now.getTime() - Date.parse(to) < NEWS_MS;

async function alertSpikes(now: Date): Promise<void> {
  for (const found of await findSpikes({ fromMs: now.getTime() - NEWS_MS, toMs: now.getTime() })) {
    const spike = await withEvents(found);
    const { title, lines, path } = spikeWording(spike);
    const text = [...lines, ...spike.events.map(eventLine)].join('\n');
    const { from, to } = spike;
    await database().$transaction(async (transaction) => {
      // Its edges move as requests arrive, so whatever touches it is the same spike.
      const where = { host: null, from: { lte: to }, to: { gte: from } };
      if ((await transaction.trafficAlert.updateMany({ where, data: { to } })).count > 0) return;
      await transaction.trafficAlert.create({ data: { from, to } });
      await queueWebhooks(transaction, { topic: 'spike', title, text, path, data: spike }, now);
    });
  }
}

/** A host has one open alert at a time, which ends when the last of its routers is back. */
async function alertOutage(outage: Outage, isOver: boolean, now: Date): Promise<void> {
  const { host, from, to } = outage;
  const { name, text, path } = outageWording(outage);
  const near = (await eventsNear(outage)).map(eventLine);
  await database().$transaction(async (transaction) => {
    const tell = (state: 'down' | 'recovered', title: string, lines: string[]) =>
      queueWebhooks(
        transaction,
        { topic: 'outage', title, text: lines.join('\n'), path, data: { ...outage, state } },
        now,
      );
    let alert = await transaction.trafficAlert.findFirst({
      where: { host, from: { lt: to }, OR: [{ isOpen: true }, { to: { gt: from } }] },
      orderBy: { id: 'desc' },
    });
    if (!alert && isNews(outage, now)) {
      alert = await transaction.trafficAlert.create({ data: { host, from, to, isOpen: true } });
      await tell('down', `${name} ${isOver ? 'was' : 'is'} down`, [text, ...near]);
    }
    if (!alert?.isOpen) return;
    const latest = new Date(Math.max(alert.to.getTime(), Date.parse(to)));
    await transaction.trafficAlert.update({ where: { id: alert.id }, data: { to: latest, isOpen: !isOver } });
    if (isOver) await tell('recovered', `${name} has recovered`, [text]);
  });
}

async function alertOutages(now: Date): Promise<void> {
  const { trafficAlert } = database();
  await trafficAlert.deleteMany({ where: { to: { lt: new Date(now.getTime() - REMEMBERED_MS) } } });
  const oldestOpen = await trafficAlert.findFirst({ where: { isOpen: true }, orderBy: { to: 'asc' } });
  const fromMs = Math.min(now.getTime(), oldestOpen?.to.getTime() ?? Number.POSITIVE_INFINITY) - NEWS_MS;
  const outages = await findOutages({ fromMs, toMs: now.getTime() });
  for (const outage of outages) {
    const outlasts = (other: Outage) =>
      other.host === outage.host &&
      other.from < outage.to &&
      (other.recovered ? other.to > outage.to : isNews(other, now));
    await alertOutage(outage, outage.recovered && !outages.some(outlasts), now);
  }
}

/** Tells webhooks of each new spike, and of each new outage and its recovery, once. */
export async function raiseTrafficAlerts(now = new Date()): Promise<void> {
  const isWanted = (topic: string) => database().webhook.count({ where: { topics: { contains: topic } } });
  if (await isWanted('outage')) await alertOutages(now);
  if (await isWanted('spike')) await alertSpikes(now);
}
