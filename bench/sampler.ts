// The sampler beside Tone.Sampler, smplr and spessasynth, each rendering offline in Chromium.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { build } from 'esbuild';
import { WORKLET_FILE, WORKLET_URL } from '@/audio/generated-files';
import { centsFrom, rms } from '@/audio/pitch.fixture';
import { bundleWorklet } from '@/build/audio-worklet';
import { type SiteFiles, withChromiumSite } from './chromium-site';
import type { Row } from './row';
import { measureParsing } from './sampler-parsing';
import type { createStage, PlayerName } from './sampler-players';
import { SAMPLE_RATE, voiceSecondsOf, WORKLOADS, type WorkloadName } from './sampler-workloads';

declare const stage: ReturnType<typeof createStage>;

const PEERS: PlayerName[] = ['Tone.Sampler', 'smplr', 'spessasynth'];
const ROUNDS = 2;
/** Each player shapes a release in its own way, which is most of a short note. */
const LEVEL_TOLERANCE_DECIBELS = { held: 0.5, short: 3 };

const PAGE_SCRIPT = `
  import * as smplr from 'smplr';
  import { WorkletSynthesizer } from 'spessasynth_lib';
  import { createStage } from './sampler-players';
  window.stage = createStage({ smplr, WorkletSynthesizer });`;

async function pageFiles(): Promise<SiteFiles> {
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  await bundleWorklet(folder);
  const worklet = await readFile(join(folder, WORKLET_FILE));
  await rm(folder, { recursive: true });
  const stdin = { contents: PAGE_SCRIPT, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm' });
  const spessasynth = join(import.meta.dirname, 'node_modules/spessasynth_lib/dist/spessasynth_processor.min.js');
  return {
    '/': '<!doctype html><script type="module" src="/page.js"></script>',
    '/page.js': outputFiles[0]!.text,
    '/spessasynth.js': await readFile(spessasynth),
    [WORKLET_URL]: worklet,
  };
}

/** Plays a workload on a fresh page. The time is the renderers' CPU time: main thread, audio thread and collector. */
async function measure(browser: Browser, url: string, player: PlayerName, workload: WorkloadName) {
  const session = await browser.newBrowserCDPSession();
  const cpuTimes = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(([name, work]) => stage.load(name, work), [player, workload] as const);
  const before = new Map((await cpuTimes()).map(({ id, cpuTime }) => [id, cpuTime]));
  await page.evaluate(() => stage.play());
  const seconds = Math.max(...(await cpuTimes()).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? cpuTime)));
  const samples = await page.evaluate(() => stage.listen(0.3, 1));
  await page.close();
  return { seconds, samples };
}

async function measurePlayer(browser: Browser, url: string, player: PlayerName) {
  const solo = (await measure(browser, url, player, 'solo')).samples;
  const cents = centsFrom(solo, SAMPLE_RATE, WORKLOADS.solo[0]!.key);
  if (Math.abs(cents) > 2) throw new Error(`${player} plays ${cents} cents out of tune.`);
  const best = async (workload: WorkloadName) => {
    const runs = [];
    for (let round = 0; round < ROUNDS; round++) runs.push(await measure(browser, url, player, workload));
    return {
      speed: voiceSecondsOf(WORKLOADS[workload]) / Math.min(...runs.map(({ seconds }) => seconds)),
      // Against its own single note, since master gains differ. A player that drops voices is too quiet.
      decibels: 20 * Math.log10(rms(runs[0]!.samples) / rms(solo)),
    };
  };
  return { held: await best('held'), short: await best('short') };
}

async function measurePlaying(): Promise<Row[]> {
  return withChromiumSite(await pageFiles(), async (browser, url) => {
    const ours = await measurePlayer(browser, url, 'Backplane');
    const rows: Row[] = [];
    for (const peer of PEERS) {
      const theirs = await measurePlayer(browser, url, peer);
      for (const notes of ['held', 'short'] as const) {
        const difference = Math.abs(ours[notes].decibels - theirs[notes].decibels);
        if (!(difference <= LEVEL_TOLERANCE_DECIBELS[notes])) {
          throw new Error(`On ${notes} notes, our level and ${peer}'s differ by ${difference.toFixed(1)} dB.`);
        }
        const workload = `256 voices, ${notes} notes`;
        const unit = 'voice-seconds a CPU second';
        rows.push({ workload, unit, peer, ours: ours[notes].speed, theirs: theirs[notes].speed });
      }
    }
    return rows.sort((a, b) => a.workload.localeCompare(b.workload));
  });
}

export const run = async (): Promise<Row[]> => [...(await measurePlaying()), await measureParsing()];
