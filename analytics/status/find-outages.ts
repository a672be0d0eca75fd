import { LRUCache } from 'lru-cache';
import { addTo, type Counts, ranked } from '@/analytics/counts';
import { storedRange } from '@/analytics/stored-range';
import type { Range } from '@/analytics/time-range';
import { comparable, filtersInput, type Selection } from '@/analytics/traffic-query';
import { requestsIn, routeSlots } from '@/analytics/traffic-reads';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { SLOT_MS } from '@/ingest/format/summary';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { processWide } from '@/platform/process-wide';
import { type Answer, detectOutages, type Failure, type Stretch, weightOf } from './detect-outages';
import type { Outage } from './figures';
import { KNOWN_FOR_MS, RouteHistory, type SlotTally } from './route-history';
import { keyOf, type Subject } from './subject';
import { isPartlyRouted, type Suspect, suspectSlots } from './suspect-slots';
import { verdictOf } from './verdict';

type RoutedAnswer = Answer & { host?: string; router?: string };

const FAILURES = ['gateway', 'error', 'unrouted'] as const;
/** Within this time two outages of one host are the same. */
const SAME_MS = 5 * MINUTE_MS;

/** By the sums of the slots that were read, which change whenever their requests do. */
const examined = processWide('outages', () => new LRUCache<string, Outage[]>({ max: 5000 }));

/** The answers around a range: enough before it to know the hosts, and after it to see a recovery. */
export async function readHistory({ fromMs, toMs }: Range): Promise<RouteHistory> {
  const stored = await storedRange();
  const days = stored && {
    fromMs: Math.floor(Math.max(stored.fromMs, fromMs - KNOWN_FOR_MS - DAY_MS) / DAY_MS) * DAY_MS,
    toMs: Math.ceil(Math.min(stored.toMs, toMs + KNOWN_FOR_MS) / DAY_MS) * DAY_MS,
  };
  return new RouteHistory(days && days.fromMs < days.toMs ? await routeSlots(days) : [], stored?.toMs ?? 0);
}

async function readAnswers(history: RouteHistory, subject: Subject, { toRead, allFailed }: Suspect) {
  const isOwn = history.matcher(subject);
  const filters = filtersInput.parse(subject.host ? [`host=${subject.host}`] : [`router=${subject.router}`, 'router=']);
  const answers: RoutedAnswer[] = allFailed.flatMap((tally) =>
    FAILURES.filter((verdict) => tally[verdict] > 0).map((verdict) => ({
      ms: tally.slot * SLOT_MS,
      verdict,
      requests: tally[verdict],
    })),
  );
  for (const tally of toRead) {
    const fromMs = tally.slot * SLOT_MS;
    const requests = await requestsIn({ fromMs, toMs: fromMs + SLOT_MS, filters });
    for (const { ms, host, router, status, path, visitor } of requests) {
      const verdict = verdictOf(router, status);
      if (verdict === 'silent' || verdict === 'intercepted' || tally[verdict] === 0 || !isOwn(host, router)) continue;
      answers.push({ ms, verdict, requests: 1, path, visitor, host, router });
    }
  }
  return answers.sort((a, b) => a.ms - b.ms);
}

function outageOf(subject: Subject, { answers, recovered }: Stretch<RoutedAnswer>, around: RoutedAnswer[]): Outage {
  const failures = answers.filter(({ verdict }) => verdict !== 'ok');
  const commonest = (key: 'verdict' | 'host' | 'router', among = failures) => {
    const counts: Counts = new Map();
    for (const answer of among) if (answer[key]) addTo(counts, answer[key], answer.requests);
    return ranked(counts)[0]?.[0];
  };
  const minute = (answer: Answer | undefined, later: number) =>
    new Date((Math.floor((answer?.ms as number) / MINUTE_MS) + later) * MINUTE_MS).toISOString();
  return {
    from: minute(failures[0], 0),
    to: minute(failures.at(-1), 1),
    host: subject.host || commonest('host') || subject.router || '',
    router: subject.router || commonest('router') || commonest('router', around) || null,
    subject: keyOf(subject),
    cause: commonest('verdict') as Failure,
    failed: weightOf(failures),
    requests: weightOf(answers),
    recovered,
  };
}

/** One subject's outages that touch a range, oldest first. */
export async function outagesIn(history: RouteHistory, subject: Subject, slots: SlotTally[], range: Range) {
  const partlyRouted = isPartlyRouted(slots);
  const outages: Outage[] = [];
  for (const suspect of suspectSlots(slots)) {
    const [first, last] = [suspect.toRead[0]?.slot as number, suspect.toRead.at(-1)?.slot as number];
    if ((last + 1) * SLOT_MS <= range.fromMs || first * SLOT_MS >= range.toMs) continue;
    // Just after a failure, time alone can make a recovery.
    const logEndMs = Math.min(history.logEndMs, (last + 2) * SLOT_MS);
    const key = JSON.stringify([subject, suspect, partlyRouted, logEndMs]);
    let found = examined.get().get(key);
    if (!found) {
      const answers = await readAnswers(history, subject, suspect);
      found = detectOutages(answers, logEndMs, partlyRouted).map((stretch) => outageOf(subject, stretch, answers));
      examined.get().set(key, found);
    }
    // Two suspects can share a neighbouring slot, and so what is found in it.
    outages.push(...found.filter(({ from }) => from >= (outages.at(-1)?.to ?? '')));
  }
  // One that ended in silence has no success next to it, but is over once the service has answered.
  const answeredMs = (slots.findLast(({ ok }) => ok > 0)?.slot ?? 0) * SLOT_MS;
  return outages
    .filter(({ from, to }) => Date.parse(to) > range.fromMs && Date.parse(from) < range.toMs)
    .map((outage) => (answeredMs - Date.parse(outage.to) > SAME_MS ? { ...outage, recovered: true } : outage));
}

export function outagesOf(subject: Subject, range: Range): Promise<Outage[]> {
  return whileMongoAnswers(async () => {
    const history = await readHistory(range);
    return outagesIn(history, subject, history.slotsOf(subject), range);
  });
}

const holds = (outer: Outage, inner: Outage) =>
  outer.host === inner.host &&
  Date.parse(outer.from) - SAME_MS <= Date.parse(inner.from) &&
  Date.parse(outer.to) + SAME_MS >= Date.parse(inner.to);

/** Only filters on the host and the router apply, since an outage is one of all of a service's requests. */
function passes(outage: Outage, filters: Selection['filters'] = new Map()): boolean {
  return (['host', 'router'] as const).every((key) => {
    const { is = [], isNot = [] } = filters.get(key) ?? {};
    const value = comparable(key, outage[key] ?? '');
    return (is.length === 0 || is.includes(value)) && !isNot.includes(value);
  });
}

/** The outages of every host and router that touch a range, oldest first. The caller checks access. */
export function findOutages(selection: Range & Partial<Selection>): Promise<Outage[]> {
  return whileMongoAnswers(async () => {
    const history = await readHistory(selection);
    const ofWholes: Outage[] = [];
    const ofParts: Outage[] = [];
    for (const subject of history.subjects) {
      const found = await outagesIn(history, subject, history.slotsOf(subject), selection);
      (subject.host && subject.router !== undefined ? ofParts : ofWholes).push(...found);
    }
    return [...ofWholes, ...ofParts.filter((part) => !ofWholes.some((whole) => holds(whole, part)))]
      .filter((outage) => passes(outage, selection.filters))
      .sort((a, b) => a.from.localeCompare(b.from) || a.host.localeCompare(b.host));
  });
}
