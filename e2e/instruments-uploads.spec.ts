import type { Frame, Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { note } from '@/audio/midi.fixture';
import { centsFrom, hertzOf, rms, spectrumOf } from '@/audio/pitch.fixture';
import { encodeWav } from '@/audio/samples/wav';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { openBoard, saveForm, withoutWebGl } from './boards-page';
import { chooseSong, downloadWav, listen, open, openOwn } from './instruments-page';
import { openEmbedded } from './other-site';
import { expect, expectAccessible, signInAs, test } from './portal';

const SAMPLE_RATE = 44_100;
const cSharp = Float32Array.from(
  { length: 3 * SAMPLE_RATE },
  (_, frame) => 0.5 * Math.sin((2 * Math.PI * hertzOf(61) * frame) / SAMPLE_RATE),
);
const zipOf = (files: Record<string, Uint8Array>) => ({
  name: 'Glass set.zip',
  mimeType: 'application/zip',
  buffer: Buffer.from(zipSync(files)),
});
const GLASS = zipOf({
  'Glass/Bowed.sfz': strToU8('\uFEFF<global> loop_mode=loop_continuous\r\n#include "PARTS\\map.txt"\r\n'),
  'Glass/Struck.sfz': strToU8('<region> sample=*sine transpose=7'),
  'Glass/parts/Map.txt': strToU8(
    '<region> key=0 sample=gone.wav shimmer=3\n<region> sample=samples\\glass c#4.WAV pitch_keycenter=61\n',
  ),
  'Glass/Samples/Glass C#4.wav': encodeWav({ channels: [cSharp], sampleRate: SAMPLE_RATE }),
  '__MACOSX/Glass/._Bowed.sfz': strToU8('litter'),
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function expectPitch(page: Page | Frame, heard: number) {
  const { samples, rate } = await listen(page);
  expect(spectrumOf(samples, rate)(hertzOf(heard))).toBeGreaterThan(0.01);
  expect(Math.abs(centsFrom(samples, rate, heard))).toBeLessThan(3);
}

/** Presses middle C again and again, since the instrument may still be changing. */
async function expectMiddleCToSound(page: Page, heard: number) {
  await expect(async () => {
    await page.mouse.up();
    await button(page, 'C4').hover({ position: { x: 5, y: 130 } });
    await page.mouse.down();
    await page.waitForTimeout(250);
    await expectPitch(page, heard);
  }).toPass({ timeout: 20_000 });
  await page.mouse.up();
}

async function typeAtEnd(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'SFZ text' }).press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

async function upload(page: Page) {
  await button(page, 'Upload').click();
  await expect(page).toHaveURL(/upload=/);
  await expect(page.getByText('Ready')).toBeVisible();
}

test('a visitor opens a zip, follows a warning, edits the text and hears it, and sends nothing', async ({ page }) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await openOwn(page, 'Choose a zip or files', zipOf({ '../up.sfz': strToU8('') }));
  await expect(page.getByText('leaves the upload')).toBeVisible();
  await page.getByLabel('Choose a zip or files').setInputFiles(GLASS);
  await expect(page.getByRole('heading', { name: 'Glass set' })).toBeVisible();
  await expectMiddleCToSound(page, 60);
  await expect(page.getByText('shimmer', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: /:1 .*gone\.wav/ }).click();
  await expect(page.locator('.cm-focused .cm-activeLine')).toContainText('gone.wav');
  await typeAtEnd(page, 'transpose=4');
  await expectMiddleCToSound(page, 64);
  await expectAccessible(page);

  await page.getByLabel('Instrument file, one of 2').selectOption('Glass/Struck.sfz');
  await expectMiddleCToSound(page, 67);
  await page.goBack();
  await expectMiddleCToSound(page, 64);
  await page.getByRole('link', { name: 'Sign in to save' }).click();
  await expect(page).toHaveURL(/sign-in/);
  await page.goBack();
  await expectMiddleCToSound(page, 64);
  expect(sent).toEqual([]);
});

test("staff store an instrument and assign it, and a visitor's board plays it, also in an embed", async ({
  page,
  portal,
  browser,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  await signInAs(page, portal, 'staff');
  await openOwn(page, 'Choose a zip or files', GLASS);
  await upload(page);
  await page.getByLabel('Text file').selectOption('Glass/parts/Map.txt');
  await typeAtEnd(page, 'transpose=5');
  await button(page, 'Save text').click();
  await expect(page.getByText('Edited, not saved')).toBeHidden();
  await page.reload();
  await expectMiddleCToSound(page, 65);
  await chooseSong(page, [note(0, 500, 64)]);
  expect(centsFrom((await downloadWav(page))(50, 450), 48_000, 69)).toBe(0);

  const visitor = await browser.newPage({ baseURL: portal.url });
  const id = new URL(page.url()).searchParams.get('upload');
  const fetchText = () => visitor.request.get(`/api/v1/instruments/${id}/file?path=glass/bowed.sfz`);
  expect((await fetchText()).status()).toBe(404);
  await page.getByLabel('Who can play it').selectOption('public');
  await button(page, 'Save details').click();
  await page.getByLabel('Instrument id').fill('Tung.Koto');
  await button(page, 'Assign').click();
  await expect(button(page, 'Remove Tung.Koto')).toBeVisible();
  await expectAccessible(page);
  expect((await fetchText()).headers()).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-security-policy': expect.stringMatching(/^sandbox;/),
  });

  await open(visitor, 'Tung.Koto');
  await expectMiddleCToSound(visitor, 65);
  const board = new BoardBuilder(6, 3);
  board.wire(
    board.add('Inverter', 1, 1).output,
    board.add('Singer', 3, 1, { instrument: 'Tung.Koto', note: 72, velocity: 127 }).input(),
  );
  await withoutWebGl(visitor);
  const multipart = { ...saveForm(Buffer.from(board.toBytes())), visibility: 'unlisted' };
  const shared = await page.request.post('/api/v1/boards', { headers: { Origin: portal.url }, multipart });
  await openBoard(visitor, `/boards/${(await shared.json()).id}`);
  await expect(() => expectPitch(visitor, 77)).toPass({ timeout: 20_000 });
  await openEmbedded(visitor);
  const embed = visitor.frames()[1];
  await embed.getByRole('button', { name: 'Pause', exact: true }).click();
  await embed.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(() => expectPitch(embed, 77)).toPass({ timeout: 20_000 });
  await visitor.close();

  await button(page, 'Delete upload').click();
  await expect(page.getByText('Drop an SFZ instrument')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Tung.Koto' })).toBeHidden();
});

test('both real instruments upload as folders and play in tune', async ({ page, portal }) => {
  test.skip(!hasCorpus);
  await signInAs(page, portal, 'tester');
  // The xylophone's recordings are themselves 11 to 16 cents sharp.
  for (const [folder, keys, mostCents] of [
    ['vsco-pizzicato', [43, 55, 60, 69, 76], 20],
    ['vcsl-xylophone', [67, 72, 78, 84, 91], 25],
  ] as const) {
    await openOwn(page, 'Choose a folder', corpusPath('sfz/playable', folder));
    await upload(page);
    await expect(page.getByText('No warnings')).toBeVisible();
    await chooseSong(page, [keys.flatMap((key, index) => note(4000 * index, 500, key))]);
    const stretch = await downloadWav(page);
    for (const [index, key] of keys.entries()) {
      const sound = stretch(4000 * index + 40, 4000 * index + 340);
      expect(rms(sound)).toBeGreaterThan(0.001);
      expect(Math.abs(centsFrom(sound, 48_000, key)), `${folder} key ${key}`).toBeLessThan(mostCents);
    }
  }
});
