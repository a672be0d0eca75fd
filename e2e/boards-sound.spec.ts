import type { Page } from '@playwright/test';
import { midiOf, note } from '@/audio/midi.fixture';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { button, chooseLocal, openBoard, openLocal, pause, readTick, setSpeed, withoutWebGl } from './boards-page';
import { expect, signInAs, test } from './portal';

test.use({ viewport: { width: 360, height: 480 } });

/** `heard()` gives the last 32,768 frames of each channel that reached the speakers. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    let splitter: ChannelSplitterNode;
    let taps: AnalyserNode[] = [];
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        if (splitter?.context !== this.context) {
          splitter = new ChannelSplitterNode(this.context, { numberOfOutputs: 2 });
          taps = [0, 1].map((side) =>
            connect.call(splitter, new AnalyserNode(this.context, { fftSize: 32_768 }), side),
          );
          globalThis.rate = this.context.sampleRate;
        }
        connect.call(this, splitter);
      }
      return connect.call(this, target, ...rest);
    };
    globalThis.heard = () =>
      [0, 1].map((side) => {
        const samples = new Float32Array(32_768);
        taps[side]?.getFloatTimeDomainData(samples);
        return samples;
      });
  }),
);

const peaks = (page: Page) => page.evaluate<number[]>('heard().map((samples) => Math.max(...samples))');
const peak = async (page: Page) => Math.max(...(await peaks(page)));
const expectSound = (page: Page) => expect.poll(() => peak(page), { intervals: [100] }).toBeGreaterThan(0.01);
const expectSilence = (page: Page) => expect.poll(() => peak(page), { intervals: [100] }).toBeLessThan(0.0001);

test('rhythm is exact to the sample while the page stalls, and pause and the sound switch silence it', async ({
  page,
}) => {
  // A beep every six ticks.
  const board = new BoardBuilder(9, 3);
  const [inverter, delayer] = [board.add('Inverter', 1, 1), board.add('Delayer', 3, 1, { delayTicks: 2 })];
  board.wire(inverter.output, delayer.input(), board.add('Singer', 5, 1, { instrument: 'Tung.Waves.Sine' }).input());
  board.wire(delayer.output, inverter.input());
  await withoutWebGl(page);
  await openLocal(page, board.toBytes());
  await setSpeed(page, 30);
  await expectSound(page);

  // A machine that starves the simulator's thread as well does move the notes, so it gets more tries.
  await expect(async () => {
    const gapsInSeconds = await page.evaluate(() => {
      // All that is read afterwards was played during the stall.
      for (const endMs = performance.now() + 1000; performance.now() < endMs; );
      const sounding = [...globalThis.heard()[0].entries()].filter(([, value]) => value).map(([frame]) => frame);
      const onsets = sounding.filter((frame, index) => frame - (sounding[index - 1] ?? 0) > 100);
      return onsets.slice(1).map((frame, index) => (frame - onsets[index]) / globalThis.rate);
    });
    expect(gapsInSeconds.length).toBeGreaterThanOrEqual(2);
    expect(new Set(gapsInSeconds)).toEqual(new Set([0.2]));
  }).toPass({ timeout: 15_000 });

  await pause(page);
  await expectSilence(page);
  await button(page, 'Play').click();
  await expectSound(page);
  await button(page, 'Sound').click();
  await expectSilence(page);
});

test('sound waits for a gesture', async ({ page }) => {
  // Playwright's own calls count as gestures.
  await page.addInitScript(() => Object.defineProperty(navigator.userActivation, 'hasBeenActive', { value: false }));
  await withoutWebGl(page);
  await openBoard(page, '/boards/music-box');
  await expect.poll(() => readTick(page)).toBeGreaterThan(30);
  expect(await peak(page)).toBe(0);
  await button(page, 'Sound').click();
  await expectSound(page);
});

test('a held note follows the camera until that is switched off, and a stand-in is named', async ({ page }) => {
  const board = new BoardBuilder(30, 3);
  const { output } = board.add('Switch', 3, 1, { on: true });
  board.wire(output, board.add('Singer', 0, 1, { instrument: 'Tung.Waves.Sine' }).input());
  board.add('Singer', 9, 1, { instrument: 'Mod.Kazoo' });
  await openLocal(page, board.toBytes());
  await expect(page.getByText('others stand in for them: Mod.Kazoo')).toBeVisible();
  const leftShare = async () => peaks(page).then(([left, right]) => left / (left + right));
  await expect.poll(leftShare).toBeGreaterThan(0.55);
  for (let turn = 0; turn < 24; turn++) await page.getByRole('application').press('Shift+ArrowLeft');
  await expect.poll(leftShare).toBeLessThan(0.45);
  await button(page, 'Settings').click();
  await page.getByLabel('Sound follows the camera').uncheck();
  await expect.poll(leftShare).toBeCloseTo(0.5, 2);
});

test('a MIDI file becomes a board that plays, downloads and is shared at its own speed', async ({ page, portal }) => {
  await withoutWebGl(page);
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  await page.getByRole('link', { name: 'From a MIDI file' }).click();
  await chooseLocal(page, Buffer.from('not a song'), 'Choose a MIDI file');
  await expect(page.getByText('it is not a standard MIDI file')).toBeVisible();
  const buffer = Buffer.from(midiOf([[...note(0, 2000, 60), ...note(500, 9000, 67)]]));
  await page.locator('input[type=file]').setInputFiles({ name: 'Two_notes.mid', mimeType: 'audio/midi', buffer });
  await page.getByLabel('Tick rate of the board').selectOption('60');
  const speed = page.getByRole('spinbutton', { name: 'ticks/s' });
  await expect(speed).toHaveValue('60');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  expect(await peak(page)).toBe(0);
  await page.getByRole('list', { name: 'Inputs' }).getByRole('button', { name: 'Start' }).click();
  await expectSound(page);

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download subassembly').click()]);
  expect(download.suggestedFilename()).toBe('Two notes.partialworld');
  await button(page, 'Share by link').click();
  await page.waitForURL(/\/boards\/[a-z0-9]{16}$/);
  await expect(page.getByRole('heading', { name: 'Two notes' })).toBeVisible();
  await expect(speed).toHaveValue('60');
});
