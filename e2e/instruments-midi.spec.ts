import { note, program } from '@/audio/midi.fixture';
import { centsFrom, rms } from '@/audio/pitch.fixture';
import { chooseSong, downloadWav, expectSilence, expectSines, listen, open } from './instruments-page';
import { expect, expectAccessible, test } from './portal';

/** Stands in for Web MIDI, which has no device on a test machine. */
function standInForMidi() {
  const access = Object.assign(new EventTarget(), { inputs: new Map() });
  const keyboard = { id: '1', name: 'Test Keys', state: 'disconnected' };
  access.inputs.set(keyboard.id, keyboard);
  window.midi = {
    requests: 0,
    plug(state: string) {
      keyboard.state = state;
      access.dispatchEvent(new Event('statechange'));
    },
    send: (bytes: number[]) => keyboard.onmidimessage({ data: Uint8Array.from(bytes) }),
  };
  navigator.requestMIDIAccess = async () => {
    if (window.midi.requests++ === 0) throw new DOMException('Refused', 'NotAllowedError');
    return access;
  };
}

test('a MIDI keyboard plays with velocity, pedal, bend and volume, and lets go when unplugged', async ({ page }) => {
  const send = (...bytes: number[]) => page.evaluate((sent) => window.midi.send(sent), bytes);
  const level = async () => rms((await listen(page)).samples);
  await page.addInitScript(standInForMidi);
  await open(page, 'Tung.Waves.Sine&note=72&velocity=127');
  expect(await page.evaluate('midi.requests')).toBe(0);

  await page.getByRole('button', { name: 'Hold to sing' }).hover();
  await page.mouse.down();
  await expectSines(page, [72]);
  await expect(page.getByText('*sine', { exact: true })).toBeVisible();
  await page.mouse.up();

  await page.getByRole('button', { name: 'Use a MIDI keyboard' }).click();
  await expect(page.getByText('The browser refused')).toBeVisible();
  await page.getByRole('button', { name: 'Use a MIDI keyboard' }).click();
  await expect(page.getByText('Plug in a MIDI keyboard')).toBeVisible();
  await page.evaluate('midi.plug("connected")');
  await expect(page.getByText('Test Keys')).toBeVisible();

  await send(0x93, 69, 127);
  await send(0xb3, 64, 127);
  await send(0x93, 69, 0);
  await send(0xe3, 127, 127);
  await expectSines(page, [71]);
  await page.waitForTimeout(300);
  const loud = await level();
  await send(0xb3, 7, 50);
  await expect.poll(async () => (await level()) / loud).toBeCloseTo(0.25, 1);
  await send(0xb3, 64, 0);
  await expectSilence(page);

  await send(0xb3, 7, 100);
  await send(0xb3, 64, 127);
  await send(0x93, 69, 64);
  await expect.poll(async () => (await level()) / loud).toBeCloseTo(0.25, 1);
  await page.evaluate('midi.plug("disconnected")');
  await expectSilence(page);
});

test('a MIDI file plays on the instrument or as General MIDI, seeks, stops, and downloads', async ({ page }) => {
  await open(page, 'Tung.Waves.Sine');
  const notMidi = { name: 'notes.mid', mimeType: 'audio/midi', buffer: Buffer.from('words') };
  await page.getByLabel('Choose a MIDI file').setInputFiles(notMidi);
  await expect(page.getByText('“notes.mid” cannot be played')).toBeVisible();

  await chooseSong(page, [[program(0, 71), ...note(0, 20_000, 60), ...note(21_000, 29_000, 69)]]);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectSines(page, [60]);
  await page.getByLabel('Position').fill('21');
  await expectSines(page, [69]);
  await expect(page.getByText(/0:[2-4]\d \/ 0:50/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expectSilence(page);
  await expectAccessible(page);

  await page.getByLabel('Sounds').selectOption('bank');
  await page.getByLabel('Position').fill('0');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => rms((await listen(page)).samples)).toBeGreaterThan(0.005);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expectSilence(page);
  // A clarinet, unlike the piano of program 0, still sounds after 19 seconds.
  const stretch = await downloadWav(page);
  expect(rms(stretch(19_000, 19_500))).toBeGreaterThan(rms(stretch(500, 1000)) / 2);
  expect(Math.abs(centsFrom(stretch(22_000, 22_500), 48_000, 69))).toBeLessThan(10);
});
