import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSample } from './decode';
import { encodeWav } from './wav';

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const chunk = (name, body) =>
  Buffer.concat([Buffer.from(name), words(body.length), body, Buffer.alloc(body.length % 2)]);
const riff = (...chunks) => chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));
const format = (encoding, channels, bits, extension = Buffer.alloc(0)) =>
  chunk('fmt ', Buffer.concat([words(encoding + (channels << 16), 44_100, 0, bits << 16), extension]));
const data = (hex) => chunk('data', Buffer.from(hex, 'hex'));

test.each([
  ['8-bit', format(1, 1, 8), 'c000'],
  ['16-bit', format(1, 1, 16), '00400080'],
  ['24-bit', format(1, 1, 24), '000040000080'],
  ['32-bit', format(1, 1, 32), '0000004000000080'],
  ['64-bit float', format(3, 1, 64), '000000000000e03f000000000000f0bf'],
  ['extensible', format(0xfffe, 1, 24, words(22, 0, 1, 0, 0, 0)), '000040000080'],
])('reads %s WAV', async (_, header, hex) => {
  expect(await decodeSample(riff(header, data(hex)))).toEqual({
    channels: [Float32Array.of(0.5, -1)],
    sampleRate: 44_100,
  });
});

test('finds the stored loop, past a chunk of odd length', async () => {
  const loops = chunk('smpl', words(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0));
  const sample = await decodeSample(riff(format(1, 1, 8), chunk('LIST', Buffer.from('odd')), data('808080'), loops));
  expect(sample.loop).toEqual({ start: 1, end: 2 });
});

test('reads back what we write, with silence for what is not a number', async () => {
  const written = encodeWav({
    channels: [Float32Array.of(0.25, 7), Float32Array.of(Number.NaN, -1)],
    sampleRate: 8000,
  });
  expect((await decodeSample(written)).channels).toEqual([Float32Array.of(0.25, 7), Float32Array.of(0, -1)]);
});

test.each([
  [Buffer.from('FORM....AIFF'), 'not a WAV, Ogg Vorbis or FLAC file'],
  [riff(format(2, 1, 4), data('00')), 'compressed'],
  [riff(format(1, 1, 16)), 'cut short'],
  [riff(format(1, 6, 8), data('808080808080')), '6 channels'],
  [Buffer.from('OggS and nothing more'), 'no audio'],
  [Buffer.from('fLaC and nothing more'), 'no audio'],
])('names the cause when it cannot decode (%#)', async (bytes, cause) => {
  await expect(decodeSample(bytes)).rejects.toThrow(cause);
});

test('a damaged WAV gives finite audio or a message of ours', async () => {
  const whole = riff(format(3, 2, 32), data('0000003f'.repeat(8)));
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.asyncProperty(damage, fc.nat(whole.length), async (changes, cut) => {
    const bytes = Uint8Array.from(whole);
    for (const [at, value] of changes) bytes[at] = value;
    await decodeSample(bytes.subarray(0, whole.length - cut)).then(
      ({ channels }) => expect(channels.every((values) => values.every(Number.isFinite))).toBe(true),
      (error) => expect(error.message).toMatch(/^(it|the WAV file) /),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
