// Turns counted values into the rows that users see, and says how exact those are.
import { largestAt, type ValueCounts } from '@/ingest/format/summary-counts';
import type { ListName } from '@/ingest/format/summary-input';
import { TRAITS, type VisitorTally } from '@/ingest/format/summary-visitors';
import type { BreakdownName } from './breakdown-names';
import { ranked } from './counts';
import type { Breakdown } from './figures';
import type { ReferrerClassifier } from './referrer-kind';

export type Lists = Record<ListName, ValueCounts>;

/** The lists from which some breakdowns are made. */
export const listsFor = (names: readonly BreakdownName[]): ListName[] =>
  names.includes('channel') ? [...names, 'referringSite'] : [...names];

/** The requests that a list gives to our own hosts, and how many more they may have. */
export function internalRequests(list: ValueCounts, { kindOf, ownHosts }: ReferrerClassifier) {
  let [requests, slack] = [0, 0];
  for (const counted of list.counted.values()) {
    if (kindOf(counted.value) !== 'internal') continue;
    requests += counted.requests;
    slack += list.slackOf(counted);
  }
  for (const host of ownHosts) if (!list.counted.has(host)) slack += list.floor;
  return { requests, slack };
}

function channelsOf(lists: Lists, own: ReferrerClassifier): Breakdown {
  const counts = new Map([...lists.channel.counted.values()].map(({ value, requests }) => [value, requests]));
  const { requests: internal, slack } = internalRequests(lists.referringSite, own);
  counts.set('internal', internal).set('referral', (counts.get('referral') ?? 0) - internal);
  const rows = ranked(counts).flatMap(([value, requests]) => (requests > 0 ? { value, requests, visitors: null } : []));
  return { rows, hasMore: false, approximate: slack > 0, maxError: slack };
}

/** Direct and internal requests are rows of `channel`, and having no tag or being no bot is not worth one. */
function isShown(name: BreakdownName, value: string, { kindOf }: ReferrerClassifier): boolean {
  if (name === 'referrer' || name === 'source') return kindOf(value) === 'external';
  return value !== '' || !(name === 'bot' || name.startsWith('utm_'));
}

export const shownValues = (name: BreakdownName, list: ValueCounts, own: ReferrerClassifier) =>
  [...list.counted.values()].filter(({ value }) => isShown(name, value, own));

/** The `most` rows with the most requests. */
export function breakdownOf(
  name: BreakdownName,
  { lists, own, visitors }: { lists: Lists; own: ReferrerClassifier; visitors?: VisitorTally },
  most = Number.POSITIVE_INFINITY,
): Breakdown {
  if (name === 'channel') return channelsOf(lists, own);
  const list = lists[name];
  const all = shownValues(name, list, own);
  const least = largestAt(
    all.map(({ requests }) => requests),
    most - 1,
  );
  const leading = all.filter(({ requests }) => requests >= least);
  const top = new Map(ranked(leading.map(({ value, requests }) => [value, requests])).slice(0, most));
  // A row may be too low by its slack, and a value that is no row may belong above the last one.
  let maxError = Math.max(0, list.floor - least);
  for (const counted of list.floor > 0 ? all : []) {
    const slack = list.slackOf(counted);
    maxError = Math.max(maxError, counted.requests >= least ? slack : counted.requests + slack - least);
  }
  const people = visitors?.byTrait[TRAITS.indexOf(name as (typeof TRAITS)[number])];
  return {
    rows: [...top].map(([value, requests]) => ({
      value,
      requests,
      visitors: people ? (people.counted.get(value)?.requests ?? 0) : null,
    })),
    hasMore: all.length > most || list.floor > 0,
    approximate: maxError > 0,
    maxError,
  };
}
