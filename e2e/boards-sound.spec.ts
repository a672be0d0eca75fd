import { button, openBoard, pause, withoutWebGl } from './boards-page';
import { expect, test } from './portal';

test.use({ viewport: { width: 360, height: 480 } });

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
