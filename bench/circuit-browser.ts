// The contests of circuit.ts in Chromium: ours in the player's own worker at unlimited speed, and Logigator in a worker
// of the same page, while the player's view draws the board.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { build } from 'esbuild';
import { type SiteFiles, withChromiumSite } from './chromium-site';
import { startBackplane } from './circuit/backplane';
import { allContests, assertSame, type Contest, LOGIGATOR, readLogigator, rowOf } from './circuit/contests';
import type { Netlist } from './circuit/netlist';
import type { Stage } from './circuit/page';
import { median, type Row } from './row';

declare const stage: Stage;

const ROUNDS = 3;
const ROUND_MS = 300;
const PAGE = `<!doctype html><style>body, canvas { margin: 0; width: 100vw; height: 100vh; overflow: hidden }</style>
  <script type="module" src="/page.js"></script>`;

async function siteFiles(): Promise<SiteFiles> {
  const bundle = async (file: string) => {
    const entryPoints = [join(import.meta.dirname, file)];
    return (await build({ entryPoints, bundle: true, write: false, format: 'esm' })).outputFiles[0]!.text;
  };
  const { source, wasmBinary } = await readLogigator();
  return {
    '/': PAGE,
    '/page.js': await bundle('circuit/page.ts'),
    '/@/circuit/player/worker.ts': await bundle('../circuit/player/worker.ts'),
    '/logigator-worker.js': await bundle('circuit/logigator-worker.ts'),
    '/logigator.js': source,
    '/logigator.wasm': wasmBinary,
  };
}

/**
 * Gives a clock of the CPU seconds of the page's worker threads. Where WebGL runs in software it competes with them for
 * the cores, so the time on the wall would measure the drawing.
 */
async function workerClock(browser: Browser): Promise<() => number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const threads = processInfo
    .filter(({ type }) => type === 'renderer')
    .flatMap(({ id }) => readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`))
    .filter((thread) => readFileSync(`${thread}/comm`, 'utf8').startsWith('DedicatedWorker'));
  return () =>
    threads.reduce((sum, thread) => sum + parseInt(readFileSync(`${thread}/schedstat`, 'utf8'), 10) / 1e9, 0);
}

/** Each runner runs one round and says how many ticks that was. They take turns, after one round to warm up. */
async function race(browser: Browser, runners: (() => Promise<number>)[]): Promise<number[]> {
  const cpuSeconds = await workerClock(browser);
  const rates = runners.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, runRound] of runners.entries()) {
      const before = cpuSeconds();
      const ticks = await runRound();
      if (round > 0) rates[index]!.push(ticks / (cpuSeconds() - before));
    }
  }
  return rates.map(median);
}

/** Our rate on a netlist and, given a contest, Logigator's. The final states of both are held to a run under Node. */
async function measure(page: Page, files: SiteFiles, url: string, netlist: Netlist, contest?: Contest) {
  const expected = startBackplane(netlist);
  files['/save'] = expected.save;
  files['/circuit'] = JSON.stringify(contest?.theirs);
  await page.goto(url);
  let [ourTick, theirTick] = [await page.evaluate(() => stage.open()), 0];
  const runners = [
    async () => {
      const before = ourTick;
      ourTick = await page.evaluate((milliseconds) => stage.play(milliseconds), ROUND_MS);
      return ourTick - before;
    },
  ];
  if (contest) {
    await page.evaluate(() => stage.openPeer());
    runners.push(async () => {
      await page.evaluate((ticks) => stage.runPeer(ticks), contest.roundTicks);
      theirTick += contest.roundTicks;
      return contest.roundTicks;
    });
  }
  const [ours = 0, logigator = 0] = await race(page.context().browser()!, runners);

  const finals = [
    { tick: ourTick, results: expected.resultsOf(Array.from(await page.evaluate(() => stage.states()), Number)) },
  ];
  if (contest) finals.push({ tick: theirTick, results: await page.evaluate(() => stage.askPeer('results')) });
  await page.close();
  let tick = 0;
  for (const final of finals.sort((a, b) => a.tick - b.tick)) {
    expected.run(final.tick - tick);
    tick = final.tick;
    assertSame(`At tick ${tick} in Chromium`, final.results, expected.results());
  }
  return { ours, logigator };
}

export async function run(): Promise<Row[]> {
  if (process.platform !== 'linux') throw new Error("This benchmark reads threads' CPU time from Linux's /proc.");
  const [files, contests] = [await siteFiles(), await allContests()];
  return withChromiumSite(files, async (browser, url) => {
    const rates = new Map<Netlist, { ours: number; logigator: number }>();
    const ratesOf = async (netlist: Netlist) => {
      const contest = contests.find(({ ours, peer }) => ours === netlist && peer === LOGIGATOR);
      if (!rates.has(netlist)) rates.set(netlist, await measure(await browser.newPage(), files, url, netlist, contest));
      return rates.get(netlist)!;
    };
    const rows: Row[] = [];
    for (const contest of contests) {
      const { ours, logigator } = await ratesOf(contest.ours);
      const theirs = contest.peer === LOGIGATOR ? logigator : (await ratesOf(contest.theirs)).ours;
      rows.push(rowOf(contest, { ours, theirs }));
    }
    return rows;
  });
}
