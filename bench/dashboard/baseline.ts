// The usual way to keep requests in MongoDB: a document each, an index on time, and one aggregation for a dashboard.
import assert from 'node:assert';
import type { Document } from 'mongodb';
import { BREAKDOWNS } from '@/analytics/breakdown-names';
import type { TrafficDashboard } from '@/analytics/figures';
import { everything, requestsIn } from '@/analytics/traffic-reads';
import { TRAITS } from '@/ingest/format/summary-visitors';
import { DAY_MS } from '@/platform/days';
import { mongo } from '@/platform/mongo/connection';
import { MONTH, MONTH_MS } from './traffic';

const collection = async () => (await mongo()).collection('baseline');

/** Copies the stored requests, so that the baseline has every enriched and derived field ready. */
export async function fillBaseline(): Promise<void> {
  const baseline = await collection();
  for (let fromMs = MONTH_MS.fromMs; fromMs < MONTH_MS.toMs; fromMs += DAY_MS) {
    const requests = await requestsIn(everything({ fromMs, toMs: fromMs + DAY_MS }));
    await baseline.insertMany(requests.map(({ ms, ...request }) => ({ ...request, time: new Date(ms) })));
  }
  await baseline.createIndex({ time: 1 });
}

const countIf = (...conditions: Document[]) => ({ $sum: { $cond: [{ $and: conditions }, 1, 0] } });
const isShown = { $or: [{ $and: [{ $gte: ['$status', 200] }, { $lt: ['$status', 300] }] }, { $eq: ['$status', 304] }] };

const FIGURES = {
  requests: { $sum: 1 },
  bytes: { $sum: '$bytes' },
  errors: countIf({ $gte: ['$status', 500] }),
  pageViews: countIf({ $eq: ['$kind', 'page'] }, { $eq: ['$method', 'GET'] }, isShown),
  latency: { $percentile: { input: '$durationMs', p: [0.5, 0.95, 0.99], method: 'approximate' } },
};

const PEOPLE = { $match: { bot: '' } };
const VISITOR = { visitor: '$visitor', day: { $dateTrunc: { date: '$time', unit: 'day' } } };
const LOCAL_DAY = { $dateTrunc: { date: '$time', unit: 'day', timezone: MONTH.timezone } };

function topOf(name: string): Document[] {
  const external = { channel: { $ne: 'internal' }, [name]: { $ne: '' } };
  const isOptional = name === 'bot' || name.startsWith('utm_');
  return [
    ...(name === 'referrer' || name === 'source' ? [{ $match: external }] : []),
    ...(isOptional ? [{ $match: { [name]: { $ne: '' } } }] : []),
    { $group: { _id: `$${name}`, requests: { $sum: 1 } } },
    { $sort: { requests: -1, _id: 1 } },
    { $limit: 10 },
  ];
}

/** The figures, chart and breakdowns in one pass. It leaves out the previous period, which is empty. */
export async function baselineDashboard(match: Document): Promise<Document> {
  const time = { $gte: new Date(MONTH_MS.fromMs), $lt: new Date(MONTH_MS.toMs) };
  const firstTraits = Object.fromEntries(TRAITS.map((trait) => [trait, { $first: `$${trait}` }]));
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, `$${trait}`]));
  const $facet = {
    total: [{ $group: { _id: null, ...FIGURES } }],
    timeline: [{ $group: { _id: LOCAL_DAY, ...FIGURES } }, { $sort: { _id: 1 } }],
    visitors: [PEOPLE, { $group: { _id: VISITOR, ...firstTraits } }, { $group: { _id: traits, count: { $sum: 1 } } }],
    visitorsByDay: [PEOPLE, { $group: { _id: { ...VISITOR, step: LOCAL_DAY } } }, { $sortByCount: '$_id.step' }],
    ...Object.fromEntries(BREAKDOWNS.map((name) => [name, topOf(name)])),
  };
  const pipeline = [{ $match: { time, ...match } }, { $facet }];
  return (await (await collection()).aggregate(pipeline, { allowDiskUse: true }).next()) as Document;
}

export function assertSameAnswer(ours: TrafficDashboard, theirs: Document): void {
  const sums = ({ requests, bytes, errors, pageViews }: Document) => ({ requests, bytes, errors, pageViews });
  const counts = (groups: Document[]) => groups.reduce((sum, { count }) => sum + count, 0);
  assert.deepStrictEqual(sums(ours), sums(theirs.total[0]));
  assert.deepStrictEqual(ours.timeline.filter(({ requests }) => requests > 0).map(sums), theirs.timeline.map(sums));
  assert.strictEqual(ours.visitors, counts(theirs.visitors));
  assert.strictEqual(counts(ours.timeline.map(({ visitors }) => ({ count: visitors }))), counts(theirs.visitorsByDay));
  [ours.p50, ours.p95, ours.p99].forEach((ms, index) => {
    assert(Math.abs(Number(ms) / theirs.total[0].latency[index] - 1) < 0.05, 'The percentiles differ.');
  });
  for (const name of BREAKDOWNS) {
    const { rows, maxError } = ours.breakdowns[name];
    (theirs[name] as Document[]).forEach(({ _id, requests }, rank) => {
      const row = rows[rank];
      assert(Math.abs((row?.requests ?? 0) - requests) <= maxError, `Row ${rank} of ${name} differs.`);
      if (maxError === 0) assert.strictEqual(row?.value, String(_id));
    });
  }
}
