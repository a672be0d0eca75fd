import { build } from 'esbuild';
import { centsFrom, hertzOf, spectrumOf } from '@/audio/pitch.fixture';
import { FIRST_NOTE_TICK, LOOP_TICKS, MUSIC_BOX_SCORE, TICKS_PER_STEP } from '@/circuit/examples/music-box-score';
import { LEAD_SECONDS } from '@/circuit/player/note-scheduler';
import { button, exampleOf, openBoard, pause, withoutWebGl } from './boards-page';
import { expect, test } from './portal';

const SAMPLE_RATE = 32_000;
/** A struck note takes a moment to swell. */
const ATTACK_SECONDS = 0.006;

test.use({ viewport: { width: 360, height: 480 } });

test('the music box, rendered offline, sounds its notes at the right pitches and times', async ({ page }) => {
  const speed = exampleOf('music-box').ticksPerSecond;
  const seconds = (FIRST_NOTE_TICK + LOOP_TICKS) / speed + 0.5;
  const { outputFiles } = await build({
    entryPoints: ['e2e/boards-offline-entry.ts'],
    tsconfig: 'tsconfig.json',
    bundle: true,
    write: false,
    globalName: 'entry',
  });
  await page.goto('/boards');
  const text = await page.evaluate<string>(
    `${outputFiles[0].text};entry.render('music-box', ${speed}, ${seconds}, ${SAMPLE_RATE})`,
  );
  const samples = Float32Array.from(text.split(','), Number);
  const stretch = (from: number, length: number) =>
    samples.subarray(Math.round(from * SAMPLE_RATE), Math.round((from + length) * SAMPLE_RATE));

  const start = samples.findIndex((sample) => Math.abs(sample) > 0.002) / SAMPLE_RATE;
  expect(start - FIRST_NOTE_TICK / speed).toBeGreaterThanOrEqual(LEAD_SECONDS);
  expect(start - FIRST_NOTE_TICK / speed).toBeLessThan(2 * LEAD_SECONDS);

  const pitched = MUSIC_BOX_SCORE.filter(({ note }) => note !== undefined);
  expect(pitched).toHaveLength(46);
  for (const { name, note, step, instrument } of pitched) {
    const due = start + (step * TICKS_PER_STEP) / speed;
    const which = `${name} at step ${step}`;
    expect.soft(Math.abs(centsFrom(stretch(due + 0.1, 0.3), SAMPLE_RATE, note)), which).toBeLessThan(25);
    if (instrument !== 'Tung.MusicBox') continue;

    // A note begins where its own frequency grows most. A tick is 33 ms, so a note that is one tick off fails.
    const level = (from: number) => spectrumOf(stretch(from, 0.02), SAMPLE_RATE)(hertzOf(note));
    const rises = Array.from({ length: 101 }, (_, index) => {
      const offset = (index - 50) * 0.002;
      return { offset, rise: level(due + offset) - level(due + offset - 0.02) };
    });
    const onset = rises.reduce((best, each) => (each.rise > best.rise ? each : best));
    expect.soft(Math.abs(onset.offset - ATTACK_SECONDS), which).toBeLessThan(0.015);
  }
});

test('the page sounds after a click, and falls silent on pause and when sound is turned off', async ({ page }) => {
  // Listens in on whatever reaches the speakers.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    const taps: AnalyserNode[] = [];
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        taps.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 32_768 })));
      }
      return connect.call(this, target, ...rest);
    };
    globalThis.peak = () =>
      taps.reduce((peak, tap) => {
        const samples = new Float32Array(tap.fftSize);
        tap.getFloatTimeDomainData(samples);
        return Math.max(peak, ...samples);
      }, 0);
  });
  const peak = () => page.evaluate<number>('peak()');
  await withoutWebGl(page);
  await openBoard(page, '/boards/music-box');
  await button(page, 'Step one tick').click();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play').click();
  await expect.poll(peak).toBeGreaterThan(0.02);
  await pause(page);
  await expect.poll(peak).toBeLessThan(0.0001);
  await button(page, 'Play').click();
  await expect.poll(peak).toBeGreaterThan(0.02);
  await button(page, 'Sound').click();
  await expect.poll(peak).toBeLessThan(0.0001);
});
