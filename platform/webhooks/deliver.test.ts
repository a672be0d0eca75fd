import { createHmac } from 'node:crypto';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { addWebhook, listWebhooks, removeWebhook, testWebhook } from '@/portal/webhooks';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { startReceiver } from '@/testing/webhook-receiver';
import { deliverDueWebhooks, forgetOldDeliveries } from './deliver';
import { queueWebhooks, withdrawWebhooks } from './queue';

useDataFolder();

let receiver;
beforeEach(async () => {
  await database().webhook.deleteMany();
  receiver = await startReceiver();
  return receiver.stop;
});

const at = (seconds) => new Date(Date.UTC(2027, 0, 1) + seconds * 1000);
const add = (more = {}) =>
  addWebhook(OPERATOR, { url: receiver.url, topics: ['spike'], allowPrivateAddress: true, ...more });
const queue = (title, more = {}) =>
  queueWebhooks(database(), { topic: 'spike', title, path: '/traffic', ...more }, at(0));
const deliverAt = (seconds) => deliverDueWebhooks(() => at(seconds));
const titles = () => receiver.received.map(({ body }) => JSON.parse(body).title);
const states = async () => (await listWebhooks(OPERATOR))[0].deliveries.map(({ state }) => state).reverse();

test('a message of a chosen topic arrives once, signed with the secret', async () => {
  const { secret } = await add();
  await queue('Sprung ünd 跳', { data: { requests: 3 } });
  await queue('Not chosen', { topic: 'outage' });
  for (const seconds of [0, 1]) await deliverAt(seconds);
  expect(receiver.received).toHaveLength(1);
  const [{ headers, body }] = receiver.received;
  expect(JSON.parse(body)).toMatchObject({ type: 'spike', title: 'Sprung ünd 跳', data: { requests: 3 } });
  const mac = createHmac('sha256', Buffer.from(secret.slice('whsec_'.length), 'base64'));
  mac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`);
  expect(headers['webhook-signature']).toBe(`v1,${mac.digest('base64')}`);
});

test('a failure is tried again later under the same id, and holds later messages back', async () => {
  await add();
  await queue('First');
  await queue('Second');
  receiver.answers.push([503], [429, { 'Retry-After': '60' }]);
  for (const seconds of [0, 4, 5, 64]) await deliverAt(seconds);
  expect(titles()).toEqual(['First', 'First']);
  await deliverAt(65);
  expect(titles()).toEqual(['First', 'First', 'First', 'Second']);
  expect(new Set(receiver.received.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  expect(await states()).toEqual(['delivered', 'delivered']);
});

test('a refused or redirected message is given up at once, and an unanswered one after three days', async () => {
  await add();
  for (const title of ['Refused', 'Redirected', 'Unanswered']) await queue(title);
  receiver.answers.push([400], [307, { Location: `${receiver.url}/elsewhere` }], [500], [500]);
  await deliverAt(0);
  expect(await states()).toEqual(['failed', 'failed', 'waiting']);
  await deliverAt(73 * 3600);
  expect(titles()).toEqual(['Refused', 'Redirected', 'Unanswered', 'Unanswered']);
  expect(await states()).toEqual(['failed', 'failed', 'failed']);
  await forgetOldDeliveries(at(31 * 86_400));
  expect(await states()).toEqual([]);
});

test('what is withdrawn is not sent', async () => {
  await add();
  await queue('Now private', { subject: 'ticket:1' });
  await queue('Still public', { subject: 'ticket:2' });
  await withdrawWebhooks(database(), 'ticket:1');
  await deliverAt(0);
  expect(titles()).toEqual(['Still public']);
});

test("in Discord's shape, users' text is no markup, pings no one and fits", async () => {
  await add({ shape: 'discord' });
  await queue(`@everyone [a](b) ${'*'.repeat(300)}`, { text: `<@1> **b**\n- c ${'😀'.repeat(3000)}` });
  await deliverAt(0);
  const { embeds, allowed_mentions } = JSON.parse(receiver.received[0].body);
  expect(allowed_mentions).toEqual({ parse: [] });
  expect(embeds[0].title).toMatch(/^\\@everyone \\\[a\\\]\(b\) (\\\*)+…$/);
  expect(embeds[0].description).toMatch(/^\\<\\@1\\> \\\*\\\*b\\\*\\\*\n\\- c 😀/);
  expect(embeds[0].title.length).toBeLessThanOrEqual(256);
  expect(embeds[0].description.length).toBeLessThanOrEqual(4096);
});

test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])(
  'the receiver on loopback is not reached as %s unless that is allowed',
  async (host) => {
    const { id } = await add({ url: receiver.url.replace('127.0.0.1', host), allowPrivateAddress: false });
    await expect(testWebhook(OPERATOR, id)).rejects.toThrow('Its address is private');
    expect(receiver.received).toEqual([]);
  },
);

test.each([
  ['127.0.0.1', 4],
  ['::ffff:127.0.0.1', 6],
])('a name that resolves to the receiver at %s is reached only if that is allowed', async (address, family) => {
  const lookup = vi.spyOn(dns, 'lookup').mockImplementation((_name, options, answer) => {
    process.nextTick(answer, null, ...(options.all ? [[{ address, family }]] : [address, family]));
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    lookup.mockRestore();
    syncBuiltinESMExports();
  });
  const url = receiver.url.replace('127.0.0.1', 'hooks.test');
  await expect(testWebhook(OPERATOR, (await add({ url, allowPrivateAddress: false })).id)).rejects.toThrow(
    'is private',
  );
  expect(receiver.received).toEqual([]);
  if (family === 4) await testWebhook(OPERATOR, (await add({ url })).id);
});

test.each([301, 302, 303, 307, 308])('a %i to another receiver is not followed', async (status) => {
  const elsewhere = await startReceiver();
  onTestFinished(elsewhere.stop);
  receiver.answers.push([status, { Location: elsewhere.url }]);
  await expect(testWebhook(OPERATOR, (await add()).id)).rejects.toThrow(`It answered ${status}`);
  expect(elsewhere.received).toEqual([]);
});

test('only admins manage webhooks, and no list shows the secret or the path', async () => {
  const { id, secret } = await add({ url: `${receiver.url}/token-in-path` });
  const staff = await addMember('staff');
  for (const call of [addWebhook, listWebhooks, testWebhook, removeWebhook]) {
    await expect(call(staff, id)).rejects.toMatchObject({ kind: 'forbidden' });
  }
  const listed = JSON.stringify(await listWebhooks(OPERATOR));
  for (const hidden of [secret, 'token-in-path']) expect(listed).not.toContain(hidden);
  await expect(add({ url: 'ftp://127.0.0.1/' })).rejects.toThrow('must be an http or https address');
});
