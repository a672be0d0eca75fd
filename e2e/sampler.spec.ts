import { build } from 'esbuild';
import { expect, test } from './portal';

test('the sampler follows the Transport to the frame, reloads, loads on demand and renders in a worker', async ({
  page,
}) => {
  const entryPoints = ['e2e/sampler.fixture.ts'];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'sampler' });
  await page.goto('/instruments');
  await page.evaluate(`${outputFiles[0].text}; window.sampler = sampler`);

  // The first frame of an attack is zero.
  expect(await page.evaluate('sampler.onTransport()')).toEqual({ firstFrame: 12_001, cents: [0, 0], levelBetween: 0 });
  const levels = [0, 60, 0, 64, 0];
  const offline = (preloadBytes) => page.evaluate((bytes) => window.sampler.syncedAndEdited(bytes), preloadBytes);
  expect(await offline(0)).toEqual({ levels, reads: ['60.wav', '64.wav'] });
  expect(await offline(undefined)).toEqual({ levels, reads: ['60.wav', '62.wav', '64.wav'] });
  expect(await page.evaluate(() => window.sampler.liveOnDemand('C4', 'C4', 'E4', 'C4'))).toEqual({
    regions: [0, 0, 2, 0],
    reads: ['60.wav', '64.wav', '60.wav'],
    afterDispose: [],
  });
  // Two notes together would pass full scale.
  expect(await page.evaluate(() => window.sampler.renderedInWorker())).toEqual([0, 62, 95, 0]);
});
