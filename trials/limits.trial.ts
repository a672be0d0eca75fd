// Tries the limits of docs/limits.md from past them, under a cap on memory and time. Not repeated here, as a unit test
// takes them past the limit, are: sessions, a network's sign-ins, reset mails to one address, saved views, unattached uploads, side files, the
// time and memory of a thread, a netlist's inputs and statements, checkpoints and recorded inputs, replays, profiles,
// unsettled rows, a table's inputs, a trace's changes, probes, the other limits of scripts, includes, voices, decoded samples and a log's line.
import { readdir, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '@/e2e/start-portal';
import { startCommand } from '@/testing/command';
import { HEAP_CAP, MEGABYTE, startCappedPortal, watched } from './limits/capped-portal';
import { COMMAND_CASES } from './limits/command-cases';
import { formOfFiles, gzipOf, sendUntilAnswered, times, zipOf, zipOfMany } from './limits/oversized';
import { PORTAL_CASES } from './limits/portal-cases';

/** CPU time, so that a busy machine fails nothing. A case that hangs is ended by the timeout. */
const MOST_CPU_SECONDS = 10;
const LIMITED = { timeout: 180_000 };
const MOST_MEGABYTES = 1536;
const LONGEST_STALL_MS = 250;

let portal, slowBody, slowHeaders;

async function* dribble() {
  for (;;) yield await sleep(1000, ' ');
}

beforeAll(async () => {
  portal = await startCappedPortal();
  // These take a minute or so, and run beside the others.
  const socket = connect(portal.settings.PORT, '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nHost: portal.test\r\n');
  slowHeaders = text(socket);
  slowBody = sendUntilAnswered(`${portal.url}/api/v1/search/similar`, { method: 'POST' }, dribble());
});

afterAll(() => portal?.stop());

const answers = async () => (await fetch(`${portal.url}/api/health/live`)).ok;

function expectWithinCaps({ cpuSeconds, megabytes }) {
  expect(cpuSeconds).toBeLessThan(MOST_CPU_SECONDS);
  expect(megabytes).toBeLessThan(MOST_MEGABYTES);
}

describe('the portal refuses', LIMITED, () => {
  test.for(PORTAL_CASES)('%s', async ([, status, cause, prepare, role]) => {
    const call = await prepare(await portal.member(role), portal);
    const before = portal.stored();
    const answer = await watched(portal.child.pid, call);
    // An action answers with its outcome, and maybe a page.
    const said = /^1:(.*)/m.exec(answer.text)?.[1] ?? answer.text;
    expect([answer.status, said]).toEqual([status, expect.stringMatching(cause)]);
    expectWithinCaps(answer);
    expect(portal.stored()).toEqual(before);
    expect(await answers()).toBe(true);
  });

  test('a body that dribbles', async () => {
    expect(await slowBody).toMatchObject({ status: 408, text: expect.stringContaining('1 kB a second') });
  });

  test('headers that never end', async () => {
    expect(await slowHeaders).toMatch(/^HTTP\/1.1 408/);
  });

  test('to read more than one upload of an account at a time', async () => {
    const me = await portal.member();
    const options = { method: 'POST', headers: { cookie: me.cookie(), origin: portal.url } };
    const chunk = Buffer.alloc(MEGABYTE);
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    let sentMegabytes = 0;
    async function* body() {
      for (let left = 100; left > 0 && release; left--, sentMegabytes++) yield chunk;
      await released;
    }
    const uploads = times(51, () => sendUntilAnswered(`${portal.url}/api/v1/boards`, options, body()));
    expectWithinCaps(await watched(portal.child.pid, () => sleep(3000)));
    // Of 5,100: one upload's, and what the sockets' buffers hold.
    expect(sentMegabytes).toBeLessThan(1500);
    release();
    release = undefined;
    await Promise.all(uploads);
  });
});

describe('the portal goes on answering while it takes', LIMITED, () => {
  const rows = (count) => times(count, (n) => `Relay ${n} stays closed,${'It happens each time. '.repeat(20)}`);
  const gates = (count) => times(count, (n) => `g${n + 1} = NOT(g${n})`);
  const markdown = ['>', '[', '*_', '- a\n'].map((piece) => piece.repeat(50_000 / piece.length)).join('\n');
  test.for([
    ['the largest log', '/attachments', () => formOfFiles(['a.log.gz', gzipOf(100)])],
    [
      'a zip of a log',
      '/attachments',
      () => formOfFiles(['a.zip', zipOf({ 'a.log': Buffer.alloc(100 * MEGABYTE, 'a line\n') })]),
    ],
    ['100,000 gates', '/boards', () => formOfFiles(['a.bench', `INPUT(g0)\nOUTPUT(g1)\n${gates(100_000).join('\n')}`])],
    ['a library of 3,000 files', '/instruments', () => new Blob([zipOfMany(3000)])],
    ['20,000 tickets', '/tickets/import', () => `title,body\n${rows(20_000).join('\n')}`, 1000],
    [
      'deeply nested Markdown',
      '/tickets',
      () => ({ type: 'bug', title: 'Deep', body: `#1 ${markdown.slice(9)}` }),
      1000,
    ],
  ])('%s', async ([, path, make, mostMs = LONGEST_STALL_MS]) => {
    const [me, body] = [await portal.member('staff'), make()];
    let [isDone, longestMs] = [false, 0];
    const taking = watched(portal.child.pid, () => me.api('POST', path, body)).finally(() => {
      isDone = true;
    });
    while (!isDone) {
      const startMs = portal.requestThreadMs();
      await me.api('GET', '/people/access');
      longestMs = Math.max(longestMs, portal.requestThreadMs() - startMs);
      await sleep(50);
    }
    expect((await taking).megabytes).toBeLessThan(MOST_MEGABYTES);
    expect(longestMs).toBeLessThan(mostMs);
  });
});

describe('the portal leaves out', LIMITED, () => {
  const file = async (me, body) => (await me.api('POST', '/tickets', { type: 'bug', title: 'Long', body })).number;
  const count = (table, number) => portal.sqlite.prepare(`SELECT count(*) AS n FROM ${table} = ?`).get(number).n;

  test('further crashes', async () => {
    const stacks = times(99, (n) => `IOException: no\n  at LogicWorld.Part${'x'.repeat(n)}.Run ()\n`);
    expect(count('TicketCrash WHERE ticketNumber', await file(await portal.member(), stacks.join('\n')))).toBe(20);
  });

  test('the end of a long path, and rows past those of a CSV file', async () => {
    const log = join(portal.settings.BACKPLANE_DATA, 'many.log');
    const lineOf = (n) =>
      `192.0.2.1 - - [02/Mar/2026:10:00:00 +0000] "GET /${n}${n ? '' : 'a'.repeat(9000)} HTTP/1.1" 200 5 "-" "${'a'.repeat(n ? 1 : 9000)}" ${n} "www@file" "-" 4ms\n`;
    await writeFile(log, times(100_001, lineOf).join(''));
    await portal.command('ingest', log);
    const me = await portal.member('staff');
    const csv = await watched(portal.child.pid, () => me.call('GET', '/api/v1/traffic/requests?range=all&format=csv'));
    expect(csv.text.trim().split('\n')).toHaveLength(1 + 100_000);
    expectWithinCaps(csv);
    const { items } = await me.api('GET', '/traffic/breakdowns/path?range=all&q=aaa');
    expect(items.map(({ value }) => value.length)).toEqual([512]);
  });

  test('further mentions and references', async () => {
    const me = await portal.member();
    const first = await file(me, '');
    portal.copyLastRow('Ticket', 250, { number: 'number + n' });
    portal.copyLastRow('User', 40, { id: 'id || n', name: "'mentioned' || n", email: 'n || email' });
    const links = [...times(250, (n) => `#${first + n}`), ...times(40, (n) => `@mentioned${n + 1}`)];
    const number = await file(me, links.join(' '));
    expect(count('TicketReference WHERE sourceNumber', number)).toBe(200);
    expect(count('Notification WHERE ticketNumber', number)).toBe(30);
  });
});

describe('the command refuses', LIMITED, () => {
  test.for(COMMAND_CASES)('%s', async ([, cause, args, makeFiles]) => {
    const [folder, files] = [await scratchFolder(), makeFiles()];
    onTestFinished(() => rm(folder, { recursive: true }));
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
    const placed = args.map((argument) => (argument.includes('.') ? join(folder, argument) : argument));
    const { child, ended } = startCommand(placed, HEAP_CAP);
    const outcome = await watched(child.pid, () => ended);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
    expect(outcome.stderr).not.toMatch(/^\s+at /m);
    expectWithinCaps(outcome);
    expect((await readdir(folder)).sort()).toEqual(Object.keys(files).sort());
  });
});

test('the portal stops in time in the middle of a long import', LIMITED, async () => {
  const me = await portal.member('staff');
  const rows = times(400_000, (n) => `Lamp ${n} stays dark,It happens`);
  me.api('POST', '/tickets/import', `title,body\n${rows.join('\n')}`).catch(() => {});
  await sleep(5000);
  const startMs = performance.now();
  portal.child.kill('SIGTERM');
  await portal.ended;
  expect(performance.now() - startMs).toBeLessThan(30_000);
});
