// Installs Backplane outside the checkout in each way that npm offers, and uses it. The git routes take the last commit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import getPort from 'get-port';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { midiOf, note } from '@/audio/midi.fixture';
import { exampleSave } from '@/e2e/boards-page';
import { jsonLine } from '@/ingest/logs.fixture';
import { runProgram } from '@/platform/programs';
import { findChromium } from '@/testing/chromium';

const CHECKOUT = process.cwd();
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;
const PATIENCE = { timeout: 120_000, interval: 200 };
const MOST_INSTALLED_MB = 160;

/** Without what npm and Vitest pass down, as in a user's shell. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_(ENV|PATH)|VITEST|BACKPLANE_|MONGODB_URL)/.test(name)),
);
const npm = (cwd, ...args) => runProgram('npm', args, { cwd, env: SHELL, maxBuffer: 2 ** 26 });

async function tarball(folder) {
  const { stdout } = await npm(CHECKOUT, 'pack', '--pack-destination', folder);
  return join(folder, stdout.trim().split('\n').at(-1));
}

async function install(folder, source, isGlobal) {
  const prefix = join(folder, 'installed here');
  mkdirSync(prefix);
  await npm(folder, 'install', '--prefix', prefix, ...(isGlobal ? ['--global'] : []), source);
  return { prefix, program: join(prefix, isGlobal ? 'bin' : 'node_modules/.bin', 'backplane') };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const found = lstatSync(join(folder, name));
    return { name, isFile: found.isFile(), size: found.size, changedMs: found.mtimeMs };
  });

async function serve(program, args, options) {
  const child = spawn(program, args, options);
  const ended = once(child, 'exit');
  const stop = () => child.kill('SIGINT') && ended;
  onTestFinished(async () => void (await stop()));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await vi.waitUntil(() => child.exitCode !== null || printed.includes('Backplane is running'), PATIENCE);
  expect(printed).toContain('Backplane is running');
  return { stop, printed: () => printed };
}

async function playMusic(link) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 480 } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    const sample = page.waitForResponse(/\/generated\/.*\.ogg/, PATIENCE);
    await page.goto(link);
    const tick = page.locator('dt:text-is("Tick") + dd');
    await expect.poll(async () => Number.parseInt(await tick.innerText(), 10), PATIENCE).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Sound', exact: true }).click();
    expect((await (await sample).body()).toString('latin1', 0, 4)).toBe('OggS');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}

async function useSite(url, backplane, log) {
  await backplane('user', 'add', 'ada@example.com', '--role', 'admin');
  const headers = { Authorization: `Bearer ${await backplane('token', 'add', 'ada@example.com')}` };
  async function api(path, body) {
    const response = await fetch(`${url}/api/v1${path}`, { method: body ? 'POST' : 'GET', headers, body });
    expect(response.ok, path).toBe(true);
    return response.json();
  }

  const { number } = await api('/tickets', JSON.stringify({ type: 'bug', title: 'Relay stays closed' }));
  expect(await (await fetch(`${url}/tickets/${number}`)).text()).toContain('Relay stays closed');

  writeFileSync(log, jsonLine({ ClientHost: '193.0.6.139', StartUTC: new Date().toISOString() }));
  const countries = async () => (await api('/traffic/breakdowns/country')).items.map(({ value }) => value);
  await expect.poll(countries, PATIENCE).toEqual(['NL']);

  const form = new FormData();
  form.set('file', new Blob([exampleSave('music-box')]), 'music.partialworld');
  await playMusic(`${url}/boards/${(await api('/boards', form)).id}`);

  for (const path of ['/', '/tickets', '/boards', '/instruments', '/status', '/sign-in', '/api/v1/openapi.json']) {
    expect((await fetch(url + path)).status, path).toBe(200);
  }
}

async function useCommands(folder, backplane) {
  writeFileSync(join(folder, 'song.mid'), midiOf([note(0, 200, 60)]));
  writeFileSync(join(folder, 'sine.sfz'), '<region> sample=*sine');
  writeFileSync(join(folder, 'not.lsx'), 'input a\noutput b\nassign b = !a\n@test "Inverts" (\n a(1) => b(0)\n)\n');
  const commands = [
    'board from-midi song.mid song.partialworld',
    'board info song.partialworld',
    'board run song.partialworld --ticks 10',
    'board record song.partialworld board.wav --ticks 50',
    'sfz render sine.sfz song.mid sine.wav',
    'script test not.lsx',
    'tickets export',
    'ingest access.log',
    'traffic report',
  ];
  for (const command of commands) await backplane(...command.split(' '));
  for (const name of ['board.wav', 'sine.wav']) expect(existsSync(join(folder, name))).toBe(true);
}

describe.each([
  ['a tarball', tarball],
  ['a git address', () => GIT_URL],
])('from %s', (_, sourceIn) => {
  test.each([
    ['in a project', false],
    ['globally', true],
  ])('installed %s, it does all three jobs and leaves its folder alone', async (_where, isGlobal) => {
    const folder = mkdtempSync(join(tmpdir(), 'backplane-package-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const { prefix, program } = await install(folder, await sourceIn(folder), isGlobal);
    const installed = filesIn(prefix);
    expect(installed.reduce((sum, { size }) => sum + size, 0) / 1e6).toBeLessThan(MOST_INSTALLED_MB);
    const namesBuilder = ({ name, isFile }) =>
      isFile &&
      name.includes('backplane/') &&
      [CHECKOUT, 'git-clone'].some((path) => readFileSync(join(prefix, name)).includes(path));
    expect(installed.filter(namesBuilder)).toEqual([]);

    const port = await getPort({ host: '127.0.0.1' });
    const options = { cwd: folder, env: { ...SHELL, PORT: String(port) } };
    const backplane = async (...args) => (await runProgram(program, args, options)).stdout.trim();
    const portal = await serve(program, ['serve', '--log', 'access.log'], options);
    await useSite(`http://127.0.0.1:${port}`, backplane, join(folder, 'access.log'));
    await useCommands(folder, backplane);
    await portal.stop();
    expect(filesIn(prefix)).toEqual(installed);
    expect(portal.printed()).not.toMatch(/Building|Installing packages|"level":"error"/);
  });
});
