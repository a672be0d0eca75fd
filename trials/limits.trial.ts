// Tries the limits of docs/limits.md from past them, under a cap on memory and time.
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '@/e2e/start-portal';
import { startCommand } from '@/testing/command';
import { HEAP_CAP, MEGABYTE, startCappedPortal, watched } from './limits/capped-portal';
import { COMMAND_CASES } from './limits/command-cases';
import { formOfFiles, gzipOf, sendUntilAnswered, times, zipOf, zipOfMany } from './limits/oversized';
import { PORTAL_CASES } from './limits/portal-cases';

const MOST_SECONDS = 30;
const MOST_MEGABYTES = 1536;
const LONGEST_WAIT_MS = 2000;

let portal, slowBody;

async function* dribble() {
  for (;;) yield await sleep(1000, ' ');
}

beforeAll(async () => {
  portal = await startCappedPortal();
  // It takes half a minute, so it runs beside the others.
  slowBody = sendUntilAnswered(`${portal.url}/api/v1/search/similar`, { method: 'POST' }, dribble());
});

afterAll(() => portal?.stop());

const answers = async () => (await fetch(`${portal.url}/api/health/live`)).ok;

function expectWithinCaps({ seconds, megabytes }) {
  expect(seconds).toBeLessThan(MOST_SECONDS);
  expect(megabytes).toBeLessThan(MOST_MEGABYTES);
}

describe('the portal refuses', () => {
  test.for(PORTAL_CASES)('%s', async ([, status, cause, prepare, role]) => {
    const call = await prepare(await portal.member(role), portal);
    const before = portal.stored();
    const answer = await watched(portal.child.pid, call());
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

  test('a 51st upload, and leaves those that wait unread', async () => {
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
    const first = await watched(portal.child.pid, Promise.all([Promise.race(uploads), sleep(3000)]));
    expect(first[0]).toMatchObject({ status: 429, text: expect.stringContaining('50 at once') });
    expectWithinCaps(first);
    // Of 5,100: one upload's, and what the sockets' buffers hold.
    expect(sentMegabytes).toBeLessThan(1500);
    release();
    release = undefined;
    await Promise.all(uploads);
  });
});

describe('the portal goes on answering while it takes', () => {
  const rows = (count) => times(count, (n) => `Relay ${n} stays closed,${'It happens each time. '.repeat(20)}`);
  const gates = (count) => times(count, (n) => `g${n + 1} = NOT(g${n})`);
  const markdown = ['>', '[', '*_', '- a\n'].map((piece) => piece.repeat(50_000 / piece.length)).join('\n');
  test.for([
    ['a log of 60 MB', '/attachments', () => formOfFiles(['a.log.gz', gzipOf(60)])],
    [
      'a zip of a log',
      '/attachments',
      () => formOfFiles(['a.zip', zipOf({ 'a.log': Buffer.alloc(40 * MEGABYTE, 'a line\n') })]),
    ],
    ['100,000 gates', '/boards', () => formOfFiles(['a.bench', `INPUT(g0)\nOUTPUT(g1)\n${gates(100_000).join('\n')}`])],
    ['a library of 500 files', '/instruments', () => new Blob([zipOfMany(500)])],
    ['20,000 tickets', '/tickets/import', () => `title,body\n${rows(20_000).join('\n')}`],
    ['deeply nested Markdown', '/tickets', () => ({ type: 'bug', title: 'Deep', body: `#1 ${markdown.slice(9)}` })],
  ])('%s', async ([, path, make]) => {
    const [me, body] = [await portal.member('staff'), make()];
    let [isDone, longestMs] = [false, 0];
    const taking = watched(portal.child.pid, me.api('POST', path, body)).finally(() => {
      isDone = true;
    });
    while (!isDone) {
      const startMs = performance.now();
      await me.api('GET', '/people/access');
      longestMs = Math.max(longestMs, performance.now() - startMs);
      await sleep(50);
    }
    expect((await taking).megabytes).toBeLessThan(MOST_MEGABYTES);
    expect(longestMs).toBeLessThan(LONGEST_WAIT_MS);
  });
});

describe('the command refuses', () => {
  test.for(COMMAND_CASES)('%s', async ([, cause, args, makeFiles]) => {
    const [folder, files] = [await scratchFolder(), makeFiles()];
    onTestFinished(() => rm(folder, { recursive: true }));
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
    const placed = args.map((argument) => (argument.includes('.') ? join(folder, argument) : argument));
    const { child, ended } = startCommand(placed, HEAP_CAP);
    const outcome = await watched(child.pid, ended);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
    expect(outcome.stderr).not.toMatch(/^\s+at /m);
    expectWithinCaps(outcome);
    expect((await readdir(folder)).sort()).toEqual(Object.keys(files).sort());
  });
});
