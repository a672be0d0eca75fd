import { readFile } from 'node:fs/promises';
import type { Frame, Page } from '@playwright/test';
import { midiOf } from '@/audio/midi.fixture';
import { hertzOf, rms, spectrumOf } from '@/audio/pitch.fixture';
import { decodeWav } from '@/audio/samples/wav';
import { expect } from './portal';

/** Listens to whatever the page sends to the speakers. */
export function tapSpeakers() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      window.speakers ??= new AnalyserNode(this.context, { fftSize: 8192 });
      connect.call(this, window.speakers);
    }
    return connect.call(this, target, ...rest);
  };
}

export async function open(page: Page, id: string) {
  await page.addInitScript(tapSpeakers);
  await page.goto(`/instruments?id=${id}`);
  await expect(page.getByText('Ready')).toBeVisible();
}

export const listen = (page: Page | Frame) =>
  page.evaluate(() => {
    const samples = new Float32Array(window.speakers.fftSize);
    window.speakers.getFloatTimeDomainData(samples);
    return { samples, rate: window.speakers.context.sampleRate };
  });

/** Waits until these notes, and no others between C3 and C6, come from a sine instrument. */
export const expectSines = (page: Page, notes: number[]) =>
  expect
    .poll(async () => {
      const { samples, rate } = await listen(page);
      const amplitudeAt = spectrumOf(samples, rate);
      return Array.from({ length: 37 }, (_, index) => 48 + index).filter((note) => amplitudeAt(hertzOf(note)) > 0.05);
    })
    .toEqual(notes);

export const expectSilence = (page: Page) => expect.poll(async () => rms((await listen(page)).samples)).toBe(0);

/** Waits until the page has its scripts, since a choice that comes before them is lost. */
export async function openOwn(page: Page, chooser: string, files: Parameters<Page['setInputFiles']>[1]) {
  await open(page, 'Tung.Waves.Sine');
  await page.getByRole('link', { name: 'Open your own SFZ' }).click();
  await page.getByLabel(chooser).setInputFiles(files);
}

export const chooseSong = (page: Page, tracks: unknown[]) =>
  page
    .getByLabel('Choose a MIDI file')
    .setInputFiles({ name: 'song.mid', mimeType: 'audio/midi', buffer: Buffer.from(midiOf(tracks)) });

/** Downloads the chosen song, and gives a way to cut stretches from its left channel. */
export async function downloadWav(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download WAV' }).click();
  const { channels, sampleRate } = decodeWav(await readFile(await (await downloading).path()));
  expect(sampleRate).toBe(48_000);
  return (fromMs: number, toMs: number) => channels[0].subarray(48 * fromMs, 48 * toMs);
}
