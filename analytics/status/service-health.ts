import type { Range } from '@/analytics/time-range';
import { routeLatency } from '@/analytics/traffic-reads';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { SLOT_MS } from '@/ingest/format/summary';
import { Latencies } from '@/ingest/format/summary-latency';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/platform/days';
import type { Health, Outage, State } from './figures';
import { outagesIn, readHistory } from './find-outages';
import type { SlotTally } from './route-history';
import type { Subject } from './subject';

const DAYS = 90;
/** Without a request for this long, nothing is known of a service's present. */
const PRESENT_MS = HOUR_MS;
const DEGRADED_DAY = 0.99;
const DEGRADED_NOW = 0.95;
const FEWEST_TO_DEGRADE = 5;

function lastDays(nowMs: number): Range {
  const toMs = (Math.floor(nowMs / DAY_MS) + 1) * DAY_MS;
  return { fromMs: toMs - DAYS * DAY_MS, toMs };
}

const overlapMs = ({ from, to }: Outage, { fromMs, toMs }: Range) =>
  Math.max(0, Math.min(Date.parse(to), toMs) - Math.max(Date.parse(from), fromMs));

/** A request that matched no router is the service's failure only during an outage; at other times it is a stray. */
function sumOf(slots: SlotTally[], outages: Outage[], range: Range, degradedBelow: number) {
  let [requests, good, failed] = [0, 0, 0];
  for (const { slot, ok, intercepted, silent, error, gateway, unrouted } of slots) {
    const fromMs = slot * SLOT_MS;
    if (fromMs + SLOT_MS <= range.fromMs || fromMs >= range.toMs) continue;
    const wasDown = unrouted > 0 && outages.some((outage) => overlapMs(outage, { fromMs, toMs: fromMs + SLOT_MS }));
    const failures = error + gateway + (wasDown ? unrouted : 0);
    requests += ok + intercepted + silent + failures;
    good += ok + intercepted;
    failed += failures;
  }
  const availability = good + failed > 0 ? good / (good + failed) : null;
  const isDegraded = (availability ?? 1) < degradedBelow && failed >= FEWEST_TO_DEGRADE;
  const state: State = isDegraded ? 'degraded' : good > 0 ? 'up' : 'unknown';
  return { state, requests, availability };
}

function percentilesOf(routes: { latencies: Latencies }[]) {
  const sum = new Latencies();
  for (const { latencies } of routes) sum.add(latencies);
  return { medianMs: sum.percentileMs(0.5), p95Ms: sum.percentileMs(0.95) };
}

function presentState(slots: SlotTally[], outages: Outage[], nowMs: number): State {
  const latest = outages.at(-1);
  if (latest && !latest.recovered) return nowMs - Date.parse(latest.to) < PRESENT_MS ? 'down' : 'unknown';
  // The slots of an outage that is over do not count against the present.
  const overMs = latest ? Math.ceil(Date.parse(latest.to) / SLOT_MS) * SLOT_MS : 0;
  const { state } = sumOf(slots, [], { fromMs: Math.max(nowMs - PRESENT_MS, overMs), toMs: nowMs + 1 }, DEGRADED_NOW);
  return state === 'unknown' && overMs > nowMs - PRESENT_MS ? 'up' : state;
}

/** The last 90 UTC days of each subject. The caller decides who may see what of it. */
export function serviceHealth(subjects: Subject[], nowMs: number): Promise<(Health & { outages: Outage[] })[]> {
  const range = lastDays(nowMs);
  return whileMongoAnswers(async () => {
    const [history, latencies] = await Promise.all([readHistory(range), routeLatency(range)]);
    const healths = [];
    for (const subject of subjects) {
      const slots = history.slotsOf(subject);
      const outages = await outagesIn(history, subject, slots, range);
      const isOwn = history.matcher(subject);
      const own = latencies.filter(({ host, router }) => isOwn(host, router));
      const days = Array.from({ length: DAYS }, (_, index) => {
        const day = { fromMs: range.fromMs + index * DAY_MS, toMs: range.fromMs + (index + 1) * DAY_MS };
        const downMinutes = outages.reduce((sum, outage) => sum + overlapMs(outage, day), 0) / MINUTE_MS;
        return {
          date: new Date(day.fromMs).toISOString().slice(0, 10),
          ...sumOf(slots, outages, day, DEGRADED_DAY),
          ...percentilesOf(own.filter(({ dayMs }) => dayMs === day.fromMs)),
          ...(downMinutes > 0 && { state: 'down' as const }),
          downMinutes,
        };
      });
      const whole = { ...sumOf(slots, outages, range, DEGRADED_DAY), ...percentilesOf(own) };
      healths.push({ ...whole, state: presentState(slots, outages, nowMs), days, outages });
    }
    return healths;
  });
}

export function seenSubjects(nowMs: number): Promise<Record<'host' | 'router', string[]>> {
  return whileMongoAnswers(async () => {
    const { hosts, routers } = await readHistory(lastDays(nowMs));
    return { host: hosts.sort(), router: routers.sort() };
  });
}
