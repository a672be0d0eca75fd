import { beforeAll, expect, test } from 'vitest';
import { setSiteAccess } from '@/accounts/site-access';
import { database } from '@/platform/database/client';
import { addWebhook } from '@/portal/webhooks';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { readThread } from '@/tracker/read-ticket';
import { bug, kindOf } from '@/tracker/tracker.fixture';
import { setVote } from '@/tracker/votes';
import { dropPlan, editRelease, planRelease, releaseVersion } from './change-releases';
import { listReleases, readRelease } from './read-releases';
import { readRoadmap } from './roadmap';
import { roadmapQuery } from './schemas';

useDataFolder();

let admin, tester;
beforeAll(async () => {
  [admin, tester] = [await addMember('admin'), await addMember('tester')];
  await addWebhook(admin, { url: 'http://127.0.0.1/never-sent', topics: ['release'] });
});

async function add(edit, fields = {}) {
  const { number } = await fileTicket(tester, { ...bug, ...fields });
  await editTicket(admin, number, edit);
  return number;
}
const fixedIn = (fixedVersion, fields) => add({ status: 'fixed', fixedVersion }, fields);
const numbersOf = (entries) => entries.map(({ number }) => number);
const announcements = async (version) =>
  (await database().webhookDelivery.findMany({ where: { subject: `release:${version}` } })).map(({ body }) => body);

test('a changelog gathers every spelling of its version, and is the same for everyone', async () => {
  const fix = await fixedIn('v0.9.0', { title: '[Pegs](x) *blink* @everyone' });
  const feature = await fixedIn('0.9', { type: 'feature', title: '1. Paint' });
  const secret = await fixedIn('0.9', { private: true });
  const open = await add({ fixedVersion: '0.9' });
  await add({ status: 'wont_fix', fixedVersion: '0.9' });
  await fixedIn('0.90');

  const { withheld, ...forStaff } = await readRelease(admin, '0.9.0');
  expect(numbersOf(withheld)).toEqual([secret]);
  expect([await readRelease(null, '0.9'), await readRelease(tester, '0.9')]).toEqual([forStaff, forStaff]);
  expect(forStaff).toMatchObject({ state: 'named', fixed: { bug: 1, feature: 1 }, remaining: [{ number: open }] });
  expect(forStaff.markdown.replace(/\(http\S+?\)/g, '')).toBe(
    `## 0.9\n\n### New\n\n- 1\\. Paint ([#${feature}])\n\n### Fixed\n\n- \\[Pegs\\](x) \\*blink\\* @\u200beveryone ([#${fix}])\n`,
  );
});

test('versions are listed by their order, and one that only a private ticket names is for staff', async () => {
  for (const version of ['0.100', '0.90-rc1']) await planRelease(admin, { version });
  await fixedIn('0.95', { private: true });
  const listed = async (viewer) => (await listReleases(viewer)).map(({ version }) => version);
  expect(await listed(tester)).toEqual(['0.100', '0.90', '0.90-rc1', '0.9']);
  expect(await listed(admin)).toContain('0.95');
  expect(await kindOf(readRelease(tester, '0.95'))).toBe('notFound');
  for (const version of ['V0.100.0', '..', ' ']) expect(await kindOf(planRelease(admin, { version }))).toBe('invalid');
});

test('a version is released once, with its notes, and stamps the fixed tickets that have none', async () => {
  const [unversioned, older] = [await add({ status: 'fixed' }), await fixedIn('0.9')];
  await planRelease(admin, { version: '1.0' });
  await editRelease(admin, '1.0', { notes: 'At last', revision: 0 });
  expect(await kindOf(editRelease(admin, '1.0', { notes: 'Mine', revision: 0 }))).toBe('conflict');
  expect((await readRelease(null, '1.0')).markdown).toBe('## 1.0\n');
  for (const change of [editRelease, releaseVersion, dropPlan]) {
    expect(await kindOf(change(tester, '1.0', {}))).toBe('forbidden');
  }

  const twice = await Promise.all([1, 2].map(() => kindOf(releaseVersion(admin, '1.0', { stamp: true }))));
  expect(twice.sort()).toEqual(['allowed', 'conflict']);
  expect(await readRelease(null, '1.0')).toMatchObject({ notes: 'At last', changelog: [{ number: unversioned }] });
  expect((await readThread(null, unversioned)).changes.at(-1)).toMatchObject({ after: '1.0', author: admin.name });
  expect((await readThread(null, older)).ticket.fixedVersion).toBe('0.9');
  expect(await announcements('1.0')).toEqual([expect.stringContaining(`(#${unversioned})`)]);
  expect(await kindOf(dropPlan(admin, '1.0'))).toBe('conflict');
});

test('an announcement that is still waiting loses a ticket that becomes private', async () => {
  const number = await fixedIn('1.1', { title: 'Regretted' });
  await releaseVersion(admin, '1.1', {});
  expect(await announcements('1.1')).toEqual([expect.stringContaining('Regretted')]);
  await editTicket(tester, number, { private: true });
  expect(await announcements('1.1')).toEqual([expect.not.stringContaining('Regretted')]);
});

test('the roadmap ranks features by votes, and ships them with their version', async () => {
  await planRelease(admin, { version: '2.0' });
  const edits = [{}, {}, { status: 'confirmed' }, { fixedVersion: '2.0' }, { status: 'fixed', fixedVersion: 'v2' }];
  const numbers = [];
  for (const edit of [...edits, { status: 'wont_fix' }, { private: true }]) {
    numbers.push(await add(edit, { type: 'feature' }));
  }
  const [first, second, confirmed, meant, built] = numbers;
  await setVote(tester, second, true);
  const stages = async () => (await readRoadmap(tester, roadmapQuery.parse({}))).stages.map(({ items }) => items);
  const before = await stages();
  expect(before.slice(0, 3).map(numbersOf)).toEqual([[second, first], [confirmed, meant], [built]]);
  expect(before[0][0]).toMatchObject({ votes: 1, voted: true });
  await releaseVersion(admin, '2.0', {});
  expect(numbersOf((await stages())[3])).toContain(built);
});

test('a closed beta shows visitors none of it', async () => {
  await setSiteAccess(admin, { tracker: 'members' });
  const reads = [listReleases(null), readRelease(null, '1.0'), readRoadmap(null, roadmapQuery.parse({}))];
  expect(await Promise.all(reads.map(kindOf))).toEqual(['signedOut', 'signedOut', 'signedOut']);
});
