import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { centsFrom, hertzOf, rms, spectrumOf } from '@/audio/pitch.fixture';
import { bend, cc, DC, framesOf, largestJump, off, on, play, RATE, run, strikes, wav } from '@/audio/play.fixture';
import { TARGETS } from '@/audio/sfz/modulator-opcodes';
import { OPCODES } from '@/audio/sfz/opcodes';
import { EVENT, packEvents } from './events';
import { MAX_VOICES } from './voice-pool';

const peakOf = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

describe('timing', () => {
  test('a note starts and is released on its exact frame', async () => {
    const { left } = await play(DC, [on(1001 / RATE, 60), off(2002 / RATE, 60)]);
    expect(left.findIndex((value) => value > 0)).toBe(1001);
    expect(left.findLastIndex((value) => value > 0.9999)).toBe(2002);
  });

  test('events may be scheduled out of order, and a late one happens at once', async () => {
    const { engine } = await play(DC, [on(0.5, 60)], { seconds: 0 });
    engine.schedule(packEvents([off(0.7, 60), on(-1, 61)]));
    engine.schedule(packEvents([off(0.2, 61)]));
    expect(run(engine, 1).at(0, 0.4, 0.6, 0.9)).toEqual([1, 0, 1, 0]);
  });

  test('cancelling drops what is to come and fades even a one-shot', async () => {
    const { engine } = await play(`${DC} loop_mode=one_shot`, [on(0, 60), on(0.5, 60)], { seconds: 0.128 });
    engine.cancel();
    expect(run(engine, 1, 0.128 * RATE).at(0, 0.1, 0.6)).toEqual([1, 0, 0]);
  });

  test('it tells which regions sound, and for which notes', async () => {
    const { engine } = await play(`${DC} hivel=64 ${DC} lovel=65`, [on(0, 60, 30), on(0, 61), on(0, 62), off(0, 62)]);
    expect(engine.sounding()).toEqual([
      { region: 0, key: 60, velocity: 30 },
      { region: 1, key: 61, velocity: 127 },
    ]);
  });

  test("a source's place holds for its next note, and a sounding one glides to a new place", async () => {
    const place = (seconds, number, value) => ({
      frame: seconds * RATE,
      kind: EVENT.place,
      source: 700,
      number,
      value,
    });
    const { at, left } = await play(DC, [place(0, -1, 0.5), on(0, 60, 127, 700), on(0, 60), place(0.5, 1, 1)]);
    expect(at(0, 0.6)).toEqual([1.707, 1]);
    expect(largestJump(left)).toBeLessThan(0.01);
  });

  test('two sources on one key do not end each other', async () => {
    const { at } = await play(DC, [on(0, 60, 127, 1), on(0, 60, 127, 2), off(0.2, 60, 1), off(0.6, 60, 2)]);
    expect(at(0.1, 0.4, 0.8)).toEqual([2, 1, 0]);
  });
});

describe('samples', () => {
  test('offset and end are frame numbers, and end is played', async () => {
    const { left } = await play('<region> sample=ramp.wav offset=10 end=13', [on(0, 60)]);
    expect(framesOf(left, 0, 6)).toEqual([10, 11, 12, 13, 0, 0]);
  });

  test('loop_sustain loops until the note-off, and then plays on', async () => {
    const sfz = '<region> sample=ramp.wav loop_mode=loop_sustain loop_start=2 loop_end=4 ampeg_release=100';
    const { left } = await play(sfz, [on(0, 60), off(8 / RATE, 60)]);
    expect(framesOf(left, 0, 14)).toEqual([0, 1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 5, 6, 7]);
  });

  test.each([31, 60, 61, 97])('a one-cycle loop at another rate gives a clean sine on key %i', async (key) => {
    const files = { 's.wav': wav(300, (frame) => (frame < 200 ? Math.sin((2 * Math.PI * frame) / 100) : 9), 44_100) };
    const sfz = '<region> sample=s.wav loop_mode=loop_continuous loop_start=100 loop_end=199';
    const { left } = await play(sfz, [on(0, key)], { files });
    const hertz = 441 * 2 ** ((key - 60) / 12);
    const errors = left.map((value, frame) => value - Math.sin((2 * Math.PI * hertz * frame) / RATE));
    expect(peakOf(errors.subarray(10))).toBeLessThan(1e-4);
  });

  test('a high sawtooth is in tune and does not alias', async () => {
    const { between } = await play('<region> sample=*saw', [on(0, 100)]);
    const amplitudeAt = spectrumOf(between(0, 0.5), RATE);
    expect(amplitudeAt(hertzOf(100))).toBeCloseTo(2 / Math.PI, 2);
    expect(amplitudeAt(RATE - 17 * hertzOf(100))).toBeLessThan(1e-3);
  });

  test('transpose, tune and pitch bend add up', async () => {
    const { between } = await play('<region> sample=*sine transpose=2 tune=30 bend_down=-1200', [
      on(0, 69),
      bend(0.5, -0.5),
    ]);
    expect([centsFrom(between(0, 0.5), RATE, 71), centsFrom(between(0.5, 1), RATE, 65)]).toEqual([30, 30]);
  });

  test.each([
    ['lpf_2p', 1 / Math.sqrt(257)],
    ['lpf_1p', 1 / Math.sqrt(17)],
    ['hpf_2p', 16 / Math.sqrt(257)],
  ])('%s has its textbook gain two octaves above the cutoff', async (type, gain) => {
    const { between } = await play(`<region> sample=*sine cutoff=110 fil_type=${type}`, [on(0, 69)]);
    expect(rms(between(0.5, 1)) * Math.SQRT2).toBeCloseTo(gain, 3);
  });
});

describe('levels', () => {
  test('the envelope waits, rises in a line, holds, and falls exponentially', async () => {
    const sfz = `${DC} ampeg_delay=0.1 ampeg_attack=0.1 ampeg_hold=0.1 ampeg_decay=0.9 ampeg_sustain=25 ampeg_release=0.9`;
    const { at } = await play(sfz, [on(0, 60), off(0.7, 60)]);
    expect(at(0.05, 0.15, 0.25, 0.4, 0.6, 0.8)).toEqual([0, 0.5, 1, 0.368, 0.25, 0.092]);
  });

  test('the volumes of the levels add, and velocity is squared', async () => {
    const { at } = await play(`<global> global_volume=12 <group> group_volume=14 ${DC} volume=-6`, [on(0, 60, 64)]);
    expect(at(0.1)).toEqual([2.54]);
  });

  test('a controller moves a sounding note through its curve, without a jump', async () => {
    const sfz = `<control> set_cc20=127 <curve> curve_index=9 v000=0.25 ${DC} amplitude_oncc20=100 amplitude_curvecc20=9`;
    const { at, left } = await play(sfz, [on(0, 60), cc(0.5, 20, 0)]);
    expect(at(0.4, 0.6)).toEqual([1, 0.25]);
    expect(largestJump(left)).toBeLessThan(0.01);
  });

  test('the limiter keeps 400 notes under full scale, and leaves one quiet note alone', async () => {
    const crowd = Array.from({ length: 400 }, (_, source) => on(0.01 + source / 9000, 40 + (source % 50), 127, source));
    const peak = peakOf((await play('<region> sample=*saw', crowd, { limit: true })).left);
    expect(peak).toBeLessThan(0.951);
    expect(peak).toBeGreaterThan(0.9);
    expect((await play(`${DC} amplitude=50`, [on(0, 60)], { limit: true })).at(0, 0.5)).toEqual([0.5, 0.5]);
  });
});

describe('choosing and stopping voices', () => {
  test('a round robin advances also for the region that did not sound', async () => {
    const { at } = await play(`<group> seq_length=2 ${DC} ${DC} seq_position=2 amplitude=50`, strikes(60, 60, 61, 60));
    expect(at(0.05, 0.25, 0.45, 0.65)).toEqual([1, 0.5, 1, 0.5]);
  });

  test('one draw picks exactly one random layer', async () => {
    const { at } = await play(`${DC} hirand=0.5 ${DC} lorand=0.5 amplitude=50`, strikes(60, 60, 60, 60, 60));
    expect(new Set(at(0.05, 0.25, 0.45, 0.65, 0.85))).toEqual(new Set([1, 0.5]));
  });

  test('a key switch starts at sw_default and is kept', async () => {
    const sfz = `<global> lokey=40 ${DC} sw_last=24 sw_default=24 ${DC} sw_last=25 amplitude=50`;
    expect((await play(sfz, strikes(60, 25, 60, 61))).at(0.05, 0.25, 0.45, 0.65)).toEqual([1, 0, 0.5, 0.5]);
  });

  test('a choke is fast whatever the release, and spares the layers of its own note', async () => {
    const { at } = await play(`<group> group=1 off_by=1 ampeg_release=300 ${DC} ${DC}`, [on(0, 60), on(0.5, 62)]);
    expect(at(0.4, 0.55)).toEqual([2, 2]);
  });

  test('polyphony ends the oldest voice of its own header', async () => {
    const sfz = `<group> polyphony=2 ${DC} key=1 amplitude=1 ${DC} lokey=2 hikey=3 amplitude=10 <group> ${DC} key=4`;
    expect((await play(sfz, [on(0, 4), on(0.1, 1), on(0.2, 2), on(0.3, 3)])).at(0.25, 0.5)).toEqual([1.11, 1.2]);
  });

  test('a release sample waits for the pedal, loses rt_decay, and plays to its end', async () => {
    const events = [cc(0, 64, 127), on(0, 60), off(0.1, 60), cc(0.5, 64, 0), off(0.6, 60)];
    const { at } = await play(`<region> sample=*silence ${DC} trigger=release rt_decay=40`, events);
    expect(at(0.4, 0.55, 0.95)).toEqual([0, 0.1, 0.1]);
  });

  test('a stolen voice fades out without a click', async () => {
    const held = Array.from({ length: MAX_VOICES }, (_, source) => on(0, 60, 127, source));
    const { at, left } = await play(`${DC} key=60 <region> sample=*silence key=61`, [...held, on(0.1, 61)], {
      seconds: 0.3,
    });
    expect(at(0.05, 0.2)).toEqual([MAX_VOICES, MAX_VOICES - 1]);
    expect(largestJump(left)).toBeLessThan(0.02);
  });

  test('a flood of notes keeps to the limit, and all of them end', async () => {
    const flood = Array.from({ length: 5000 }, (_, source) => [
      on((source % 50) / RATE, 60, 127, source),
      off(0.1, 60, source),
    ]);
    const { at, engine } = await play(DC, flood.flat(), { seconds: 0.2 });
    expect(at(0.05)).toEqual([MAX_VOICES]);
    expect(engine.voiceCount).toBe(0);
  });

  test('any opcodes and events render finite samples', async () => {
    const value = fc.oneof(
      fc.integer({ min: -2, max: 130 }),
      fc.constantFrom(0, 0.001, 1e9, -1e9, 'loop_sustain', 'release', 'reverse', 'alternate', 'lpf_6p'),
    );
    const flexible = ['lfo1', 'eg1', 'var1'].flatMap((modulator) =>
      [...Object.keys(TARGETS), 'freq', 'wave', 'scale', 'time1', 'level1', 'freq_lfo1'].map(
        (name) => `${modulator}_${name}`,
      ),
    );
    const opcode = fc.tuple(
      fc.constantFrom(...Object.keys(OPCODES), ...flexible),
      fc.constantFrom('=', '=', '_oncc1='),
      value,
    );
    const midi = fc.integer({ min: 0, max: 127 });
    const event = fc
      .tuple(fc.constantFrom(on, on, off, cc), fc.nat(40), fc.constantFrom(0, 1, 60, 64, 127), midi)
      .map(([make, milliseconds, number, amount]) => make(milliseconds / 1000, number, amount));
    const property = fc.asyncProperty(
      fc.array(opcode, { maxLength: 120, size: 'max' }),
      fc.array(event),
      async (opcodes, events) => {
        const sfz = `<region> sample=ramp.wav ${opcodes.map((parts) => parts.join('')).join(' ')}`;
        const { left, right } = await play(sfz, [on(0, 60), ...events], { seconds: 0.05 });
        expect(left.every(Number.isFinite) && right.every(Number.isFinite)).toBe(true);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
