import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/platform/days';
import { Chance, times } from './chance';
import { type MadeUpRequest, Visits } from './visits';
import { makeWorld } from './world';

export interface Plan {
  requests: number;
  seed?: number;
  days?: number;
  /** A UTC midnight. */
  startMs?: number;
  /** How much days and hours differ from one another; 0.2 is lifelike. */
  jitter?: number;
}

export const endMsOf = (request: MadeUpRequest) => request.startMs + request.durationNanos / 1e6;

/** Each minute's relative traffic: a daily wave, quieter at weekends, and the decaying spike. */
function minuteWeights(chance: Chance, { spike }: Visits, startMs: number, days: number, jitter: number) {
  const wobble = (count: number) => times(count, () => (jitter ? chance.logNormal(1, jitter) : 1));
  const [dayWobble, hourWobble] = [wobble(days), wobble(days * 24)];
  return times(days * 1440, (minute) => {
    const atMs = startMs + minute * MINUTE_MS;
    const isWeekend = [0, 6].includes(new Date(atMs).getUTCDay());
    const wave = 1 + 0.6 * Math.cos((2 * Math.PI * ((atMs % DAY_MS) / HOUR_MS - 14)) / 24);
    const usual =
      wave *
      (isWeekend ? 0.7 : 1) *
      (dayWobble[Math.floor(minute / 1440)] as number) *
      (hourWobble[Math.floor(minute / 60)] as number);
    const extra =
      atMs >= spike.fromMs && atMs < spike.toMs ? 16 * Math.exp(-(atMs - spike.fromMs) / (1.5 * HOUR_MS)) : 0;
    return { atMs, weight: usual + extra, spikeShare: extra / (usual + extra) };
  });
}

function begin({ seed = 1, days = 30, startMs = Date.UTC(2026, 2, 2) }: Plan) {
  const chance = new Chance(seed);
  return { days, startMs, chance, visits: new Visits(chance, makeWorld(chance), startMs, days) };
}

/** The spike and the outage that a plan's requests hold. */
export const plantedIn = (plan: Plan): Pick<Visits, 'spike' | 'outage'> => begin(plan).visits;

/** Exactly `plan.requests` requests, the same for the same plan, in the order in which they ended, as Traefik logs them. */
export function* madeUpRequests(plan: Plan): Generator<MadeUpRequest> {
  const { requests, jitter = 0 } = plan;
  const { days, startMs, chance, visits } = begin(plan);
  const minutes = minuteWeights(chance, visits, startMs, days, jitter);
  const totalWeight = minutes.reduce((sum, { weight }) => sum + weight, 0);
  let underWay: MadeUpRequest[] = [];
  let [made, started, weightSoFar] = [0, 0, 0];

  for (const minute of minutes) {
    const isLast = minute === minutes.at(-1);
    weightSoFar += minute.weight;
    // Noise on the running quota keeps the minutes from being unnaturally even.
    const noise = chance.gaussian() * Math.sqrt((4 * requests * minute.weight) / totalWeight);
    const quota = isLast ? requests : Math.min(requests, (requests * weightSoFar) / totalWeight + noise);
    while (made < quota) {
      const atMs = minute.atMs + chance.below(MINUTE_MS);
      const inSpike = chance.happens(minute.spikeShare);
      const visit = !inSpike && chance.happens(0.15) ? visits.byBot(atMs) : visits.byPerson(atMs, inSpike);
      const kept = visit.filter((request) => request.startMs < startMs + days * DAY_MS).slice(0, requests - made);
      underWay.push(...kept);
      made += kept.length;
    }
    const horizonMs = isLast ? Number.POSITIVE_INFINITY : minute.atMs + MINUTE_MS;
    const starting = underWay.filter((request) => request.count === 0 && request.startMs < horizonMs);
    for (const request of starting.sort((a, b) => a.startMs - b.startMs)) request.count = ++started;
    yield* underWay.filter((request) => endMsOf(request) < horizonMs).sort((a, b) => endMsOf(a) - endMsOf(b));
    underWay = underWay.filter((request) => endMsOf(request) >= horizonMs);
  }
}
