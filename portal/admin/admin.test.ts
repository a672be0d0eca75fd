import { afterEach, expect, test, vi } from 'vitest';
import { auditQuery, listAudit } from '@/accounts/audit-log';
import { OPERATOR } from '@/accounts/viewer';
import { jsonLine, report, storedRequests, useLogs } from '@/ingest/logs.fixture';
import { DAY_MS } from '@/platform/days';
import { addMember } from '@/testing/members';
import { kindOf } from '@/tracker/tracker.fixture';
import { forgetLog, listLogs } from './logs';
import { listConcerns } from './overview';
import { applyRetention, previewRetention, retention, setRetention } from './retention';
import { addSite, listSites, removeSite } from './sites';
import { folderSizes, trafficBytes } from './stores';

const { ingest } = useLogs();
afterEach(() => vi.unstubAllEnvs());
const latestEntry = async () => (await listAudit(OPERATOR, auditQuery.parse({}))).items[0];

test('a retention removes what its preview counted, once confirmed, and the variable wins', async () => {
  const lines = [40, 30, 20, 5, 1].map((days) =>
    jsonLine({ StartUTC: new Date(Date.now() - days * DAY_MS).toISOString() }),
  );
  await ingest(lines.slice(0, 1));
  await ingest(lines.slice(1));
  expect((await previewRetention(OPERATOR, { days: '10' })).requests).toBe(3);
  for (const input of [{ days: 10 }, { days: 0, confirm: true }, { days: '', confirm: true }, {}]) {
    expect(await kindOf(setRetention(OPERATOR, input))).toBe('invalid');
  }
  expect(await storedRequests()).toBe(5);

  await setRetention(OPERATOR, { days: 10, confirm: true });
  expect(await latestEntry()).toMatchObject({
    action: 'retention.changed',
    detail: { from: null, to: 10, requests: 3 },
  });
  await ingest(lines);
  expect(await storedRequests()).toBe(2);
  await applyRetention(new Date(Date.now() + 7 * DAY_MS));
  expect(await storedRequests()).toBe(1);

  vi.stubEnv('BACKPLANE_RETENTION_DAYS', '90');
  expect(retention()).toEqual({ days: 90, isFixed: true });
  await expect(setRetention(OPERATOR, { days: 30 })).rejects.toThrow('BACKPLANE_RETENTION_DAYS');
  vi.unstubAllEnvs();
  expect(await setRetention(OPERATOR, { days: null })).toEqual({ days: null, isFixed: false });
  await ingest(lines.slice(0, 1));
  expect(await storedRequests()).toBe(2);
});

test('a site stops being a referrer in stored requests, until it is removed', async () => {
  await ingest(jsonLine({ request_Referer: 'https://wiki.studio.example/page' }));
  expect(await addSite(OPERATOR, { host: ' https://Studio.example/about ' })).toEqual({ host: 'studio.example' });
  expect(await listSites(OPERATOR)).toMatchObject({
    named: ['studio.example'],
    found: expect.arrayContaining(['example.com']),
  });
  expect(await latestEntry()).toMatchObject({ action: 'site.added', subject: 'studio.example' });
  expect((await report()).referrers).toEqual({});
  await removeSite(OPERATOR, 'studio.example');
  expect((await report()).referrers).toEqual({ 'wiki.studio.example': 1 });
  expect(await kindOf(removeSite(OPERATOR, 'studio.example'))).toBe('notFound');
  expect(await kindOf(addSite(OPERATOR, { host: 'a.example, b.example' }))).toBe('invalid');
});

test("a log's rejected lines need attention until its source is forgotten", async () => {
  const rejections = async () => (await listConcerns(OPERATOR)).filter(({ kind }) => kind === 'linesRejected');
  await ingest([jsonLine(), jsonLine({ StartUTC: '1970-01-01T00:00:00Z' }), jsonLine()]);
  const [log] = await listLogs(OPERATOR);
  expect(log).toMatchObject({ requests: 2, rejected: 1, sources: [{ rejections: [{ reason: 'badTime', count: 1 }] }] });
  expect(await rejections()).toMatchObject([{ count: 1 }]);
  await forgetLog(OPERATOR, log.sources[0].source);
  expect(await latestEntry()).toMatchObject({ action: 'source.forgotten', detail: { requests: 2 } });
  expect(await rejections()).toEqual([]);
});

test('staff get none of it', async () => {
  const staff = await addMember('staff');
  const all = [listConcerns, listLogs, forgetLog, listSites, addSite, removeSite, previewRetention, setRetention];
  for (const call of [...all, folderSizes, trafficBytes]) expect(await kindOf(call(staff, 'x'))).toBe('forbidden');
});
