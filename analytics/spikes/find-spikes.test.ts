import { expect, test } from 'vitest';
import { lines, minute, usualDays } from '@/analytics/status/scenes.fixture';
import { filtersInput } from '@/analytics/traffic-query';
import { ALL_TIME } from '@/ingest/format/summary';
import { useLogs } from '@/ingest/logs.fixture';
import { findSpikes } from './find-spikes';
import { findPlanted } from './planted.fixture';

const { ingest } = useLogs();

const causesOf = ({ causes }) => causes.map(({ dimension, value }) => `${dimension}=${value}`);

test.each([
  [{ requests: 100_000, days: 30 }, 'json'],
  [{ requests: 40_000, days: 7, seed: 2 }, 'common'],
])('the planted spike and outage are found in %j, written as %s', { timeout: 60_000 }, async (plan, format) => {
  expect(await findPlanted({ ...plan, jitter: 0.2 }, format)).toEqual({ spike: true, outage: true, falseAlarms: 0 });
});

test.each([1, 2, 3])('the planted spike is found in a month of only 6,000 requests, with seed %i', async (seed) => {
  expect(await findPlanted({ requests: 6000, seed, jitter: 0.2 }, 'json')).toMatchObject({
    spike: true,
    falseAlarms: 0,
  });
});

test('two referrers share a spike, which is the same in a range that cuts it', async () => {
  const from = (index) => (index % 4 ? 'https://www.reddit.com/r/games' : 'https://forum.test/');
  await ingest([
    ...usualDays(),
    ...lines(-120, -60, (index) => ({ request_Referer: from(index), RequestPath: '/news' }), 8),
  ]);
  const spikes = await findSpikes(ALL_TIME);
  expect(spikes).toMatchObject([
    { from: minute(-120).toISOString(), to: minute(-60).toISOString(), referrer: 'reddit.com', path: '/news' },
  ]);
  expect(spikes[0]).toMatchObject({ requests: 504, expected: 24, counted: 'pages' });
  expect(spikes[0].causes).toEqual([
    { dimension: 'referrer', value: 'reddit.com', extra: 360, share: 0.75 },
    { dimension: 'referrer', value: 'forum.test', extra: 120, share: 0.25 },
    { dimension: 'source', value: 'Reddit', extra: 360, share: 0.75 },
    { dimension: 'path', value: '/news', extra: 480, share: 1 },
  ]);
  expect(await findSpikes({ fromMs: +minute(-70), toMs: +minute(0) })).toEqual(spikes);
  expect(await findSpikes({ fromMs: +minute(-60), toMs: +minute(0) })).toEqual([]);
  expect(await findSpikes({ ...ALL_TIME, filters: filtersInput.parse(['path!=/news']) })).toEqual([]);
  expect(await findSpikes({ ...ALL_TIME, filters: filtersInput.parse(['path=/news']) })).toMatchObject([
    { expected: 0 },
  ]);
});

test('a crawl is put down to its bot, and a hotlinked picture to the site that shows it', async () => {
  const crawler = (index) => ({
    'request_User-Agent': 'Mozilla/5.0 (compatible; GPTBot/1.2)',
    RequestPath: `/old/${index}`,
  });
  const picture = { request_Referer: 'https://forum.test/', RequestPath: '/logo.png' };
  await ingest([...usualDays(), ...lines(-600, -540, crawler, 8), ...lines(-120, -60, picture, 9)]);
  const [crawl, hotlink] = await findSpikes(ALL_TIME);
  expect(crawl).toMatchObject({ referrer: null, path: null });
  expect(causesOf(crawl)).toEqual(['bot=GPTBot']);
  expect(hotlink).toMatchObject({ counted: 'requests', referrer: 'forum.test', path: '/logo.png' });
});
