import { describe, expect, test } from 'vitest';
import { centsFrom, rms } from '@/audio/pitch.fixture';
import { bend, cc, DC, framesOf, largestJump, off, on, play, RATE, strikes } from '@/audio/play.fixture';
import { encodeWav } from '@/audio/samples/wav';
import { CONTROLLER } from '@/audio/sfz/controller-numbers';
import { EVENT } from './events';

const HELD = [on(0, 60)];
const near = (...values) => values.map((value) => expect.closeTo(value, 1.5));
const decibelsOf = (samples) => 20 * Math.log10(rms(samples) * Math.SQRT2);

describe('a level over time', () => {
  // biome-ignore format: a table
  test.each([
    ['lfo1_freq=1 lfo1_amplitude=50', [0.125, 0.25, 0.75], [1.25, 1.5, 0.5]],
    ['lfo01_freq=1 lfo1_amplitude=50 lfo1_wave=1 lfo1_phase=0.5', [0.125], [0.646]],
    ['lfo1_freq=1 lfo1_volume=6 lfo1_wave=4', [0.2, 0.3], [2, 0.5]],
    ['lfo1_freq=1 lfo1_amplitude=100 lfo1_wave=7', [0.25, 0.75], [1.5, 0.5]],
    ['lfo1_freq=0 lfo1_amplitude=100 lfo1_wave=3 lfo1_delay=0.2 lfo1_fade=0.4', [0.1, 0.4, 0.8], [1, 1.5, 2]],
    ['lfo1_freq=4 lfo1_amplitude=50 lfo1_wave=3 lfo1_count=1', [0.1, 0.2, 0.35], [1.5, 0.5, 1]],
    ['lfo1_freq=1 lfo1_amplitude=100 lfo1_steps=2 lfo1_step01=20 lfo1_step02=-60', [0.2, 0.7], [1.2, 0.4]],
    ['lfo1_freq=1 lfo1_amplitude=50 lfo1_wave=3 lfo1_wave2=3 lfo1_ratio2=2 lfo1_scale2=0.5', [0.1, 0.4], [1.75, 1.25]],
    ['lfo1_amplitude=50 lfo1_wave=3 lfo2_wave=3 lfo2_freq_lfo1=2', [0.2, 0.3], [1.5, 0.5]],
    ['lfo1_wave=3 lfo1_pan=-100', [0.5], [Math.SQRT2]],
    ['eg1_amplitude=100 eg1_time1=0.4 eg1_level1=1 eg1_time2=0.4 eg1_level2=0.5', [0.2, 0.6, 0.9], [0.5, 0.75, 0.5]],
    ['eg1_amplitude=100 eg1_time1=1 eg1_level1=1 eg1_shape1=2', [0.5], [0.269]],
    ['ampeg_attack=1 ampeg_attack_shape=-2', [0.5], [0.731]],
    ['ampeg_decay=1 ampeg_sustain=50 ampeg_decay_shape=0', [0.25, 0.75], [0.75, 0.5]],
    ['ampeg_attack=1 ampeg_vel2attack=-0.5', [0.25], [0.5]],
    ['var1_oncc11=0.5 var1_oncc131=0.25 var1_amplitude=100', [0], [0.75]],
    ['var1_oncc11=0.5 var1_oncc131=0.25 var1_amplitude=100 var1_mod=mult', [0], [0.125]],
    ['amplitude=50 amplitude_oncc11=25 amplitude_mod=add', [0], [0.75]],
    ['group_amplitude=50 master_amplitude=50 global_amplitude=200 phase=invert', [0], [-0.5]],
    ['xfin_lokey=50 xfin_hikey=90', [0], [0.5]],
    ['xfout_lokey=50 xfout_hikey=90 xf_keycurve=gain', [0], [0.75]],
    ['pan=50 pan_law=balance', [0], [0.5]],
    ['pan_keycenter=70 pan_keytrack=10', [0], [Math.SQRT2]],
    ['pan_veltrack=100', [0], [0]],
    ['delay_samples=4800', [0.099, 0.1], [0, 1]],
  ])('%s', async (opcodes, times, levels) => {
    expect((await play(`${DC} ${opcodes}`, HELD)).at(...times)).toEqual(near(...levels));
  });

  test('an egN in the place of ampeg sustains, gives the release, and ends the voice', async () => {
    const sfz = `${DC} ampeg_attack=9 eg1_ampeg=100 eg1_level1=1 eg1_sustain=1 eg1_time2=0.4 eg1_level2=0`;
    const { at, engine } = await play(sfz, [on(0, 60), off(0.4, 60)]);
    expect(at(0.3, 0.6, 0.9)).toEqual(near(1, 0.5, 0));
    expect(engine.voiceCount).toBe(0);
  });

  test('a release and a choke follow their shapes', async () => {
    const released = await play(`${DC} ampeg_release=0.8 ampeg_release_shape=2`, [on(0, 60), off(0.1, 60)]);
    expect(released.at(0.5, 0.95)).toEqual([0.731, 0]);
    const sfz = `${DC} key=60 off_by=1 off_time=0.8 off_shape=0 <region> sample=*silence key=61 group=1`;
    expect((await play(sfz, [on(0, 60), on(0.1, 61)])).at(0.3, 0.95)).toEqual([0.75, 0]);
  });

  test('with ampeg_dynamic a controller moves the sustain and the release under way', async () => {
    const sfz = `${DC} ampeg_sustain_oncc1=-50 ampeg_release=100 ampeg_release_oncc2=-100`;
    const events = [on(0, 60), cc(0.2, 1, 127), off(0.4, 60), cc(0.401, 2, 127)];
    expect((await play(`${sfz} ampeg_dynamic=1`, events)).at(0.3, 0.5)).toEqual([0.5, 0]);
    expect((await play(sfz, events)).at(0.3, 0.5)).toEqual(near(1, 1));
  });

  test('a random LFO holds a new value for each half cycle', async () => {
    const { at } = await play(`${DC} lfo1_freq=1 lfo1_wave=12 lfo1_amplitude=50`, HELD);
    const [first, same, next] = at(0.1, 0.4, 0.6);
    expect([same === first, next === first]).toEqual([true, false]);
  });

  test.each(['amp_random=6', 'pan_random=50', 'amplitude_oncc135=100', 'ampeg_attack=1 delay_random=0.04'])(
    '%s differs from note to note',
    async (opcodes) => {
      const { at } = await play(`${DC} ${opcodes}`, strikes(60, 60, 60));
      expect(new Set(at(0.05, 0.25, 0.45)).size).toBe(3);
    },
  );

  test('position pans a stereo sample after its width', async () => {
    const channels = [1, 0].map((level) => new Float32Array(100).fill(level));
    const files = { 's.wav': encodeWav({ channels, sampleRate: RATE }) };
    const { left, right } = await play('<region> sample=s.wav width=0 position=100', HELD, { files });
    expect([left[9], right[9]]).toEqual(near(0, Math.SQRT1_2));
  });
});

describe('pitch and filters', () => {
  test.each([
    ['lfo1_wave=3 lfo1_pitch=70', 70],
    ['eg1_level0=-1 eg1_pitch=40', -40],
    ['group_tune=10 master_tune=20 global_tune=30', 60],
    ['bend_up=200 bend_step=60', 60, [bend(0, 0.5)]],
    ['tune_oncc1=100 tune_stepcc1=30', 30, [cc(0, 1, 64)]],
    ['tune_oncc129=50', 50, [cc(0, CONTROLLER.channelPressure, 127)]],
    ['lokey=69 tune_oncc140=10', 90, [on(0, 60)]],
  ])('%s is %i cents', async (opcodes, cents, before = []) => {
    const { left } = await play(`<region> sample=*sine ${opcodes}`, [...before, on(0, 69)], { seconds: 0.25 });
    expect(centsFrom(left, RATE, 69)).toBe(cents);
  });

  test.each([
    ['cutoff=110 fil_type=lpf_4p', -48.2],
    ['cutoff=880 fil_type=hpf_6p', -36.9],
    ['cutoff=300 fil_type=apf_1p', 0],
    ['cutoff=440 fil_type=bpf_2p', 0],
    ['cutoff=440 fil_type=peq fil_gain=-9', -9],
    ['cutoff=8000 fil_type=lsh fil_gain=6', 6],
    ['cutoff=30 fil_type=hsh fil_gain=-6', -6],
    ['cutoff=440 cutoff2=440 fil2_type=hpf_2p', -6],
    ['cutoff2=220 cutoff2_oncc11=1200 resonance2=12', 9],
    ['cutoff=220 lfo1_wave=3 lfo1_cutoff=1200 lfo1_resonance=6', 3],
    ['cutoff=110 var1_oncc131=1 var1_cutoff=2400', -3],
    ['eq1_freq=440 eq1_gain=6 eq3_freq=440 eq3_gain=-2', 4],
    ['eq2_freq=220 eq2_bw=2 eq2_gain=12', 6],
    ['eq2_freq=140 eq2_vel2gain=5 lfo1_wave=3 lfo1_eq2freq=300 lfo1_eq2gain=3', 8],
  ])('%s passes 440 Hz at %d dB', async (opcodes, decibels) => {
    const { between } = await play(`<region> sample=*sine ${opcodes}`, [on(0, 69)], { seconds: 0.4 });
    expect(decibelsOf(between(0.2, 0.4))).toBeCloseTo(decibels, 0.7);
  });

  test('fillfo sweeps the cutoff', async () => {
    const { between } = await play('<region> sample=*sine cutoff=440 fillfo_freq=1 fillfo_depth=2400', [on(0, 69)]);
    expect(decibelsOf(between(0.225, 0.275))).toBeCloseTo(0, 0);
    expect(decibelsOf(between(0.725, 0.775))).toBeCloseTo(-24, 0);
  });
});

describe('the way through a sample', () => {
  test.each([
    ['direction=reverse end=5 offset=1', [4, 3, 2, 1, 0, 0, 0]],
    ['direction=reverse end=6 loop_mode=loop_continuous loop_start=3 loop_end=5', [6, 5, 4, 3, 5, 4, 3, 5]],
    ['loop_mode=loop_continuous loop_type=alternate loop_start=1 loop_end=3', [0, 1, 2, 3, 2, 1, 2, 3, 2, 1]],
    ['offset=1 end=3 count=2', [1, 2, 3, 1, 2, 3, 0, 0]],
    ['loop_mode=loop_continuous loop_start=1 loop_end=2 loop_count=2', [0, 1, 2, 1, 2, 1, 2, 3, 4]],
  ])('%s', async (opcodes, frames) => {
    const { left } = await play(`<region> sample=ramp.wav ${opcodes}`, HELD, { seconds: 0.01 });
    expect(framesOf(left, 0, frames.length)).toEqual(frames);
  });

  test('loop_crossfade takes the jump out of a loop, also when it is left', async () => {
    const sfz = '<region> sample=ramp.wav loop_mode=loop_sustain loop_start=300 loop_end=599 loop_crossfade=0.005';
    const { left } = await play(`${sfz} ampeg_release=100`, [on(0, 60), off(1100 / RATE, 60)], { seconds: 0.1 });
    expect(largestJump(left.subarray(0, 1800))).toBeLessThan(1.1);
    expect(framesOf(left, 900, 1)).toEqual([300]);
  });
});

describe('controllers', () => {
  test('a crossfade follows its controller', async () => {
    const sfz = `${DC} xfin_locc1=20 xfin_hicc1=60 xfout_locc1=100 xfout_hicc1=120 xf_cccurve=gain`;
    const events = [on(0, 60), cc(0.2, 1, 30), cc(0.4, 1, 80), cc(0.6, 1, 110)];
    expect((await play(sfz, events)).at(0.1, 0.3, 0.5, 0.7)).toEqual([0, 0.25, 1, 0.5]);
  });

  test('smoothcc slows a change', async () => {
    const { at } = await play(`${DC} amplitude_oncc1=100 amplitude_smoothcc1=460`, [on(0, 60), cc(0.1, 1, 127)]);
    expect(at(0.09, 0.203, 0.9)).toEqual(near(0, 0.632, 1));
  });

  test("each voice keeps its own note's extended controllers", async () => {
    const events = [on(0, 60, 127), on(0.2, 61, 1), cc(0.3, 1, 1)];
    const { at } = await play(`${DC} amp_veltrack=0 amplitude_oncc131=100`, events);
    expect(at(0.1, 0.5)).toEqual(near(1, 1));
    expect((await play(`${DC} locc137=64`, strikes(60, 60, 60))).at(0.05, 0.25, 0.45)).toEqual([0, 1, 0]);
  });

  test('a controller, and not a key, starts an on_locc region', async () => {
    const events = [on(0, 60), cc(0.2, 64, 50), cc(0.4, 64, 127)];
    expect((await play(`${DC} on_locc64=100 on_hicc64=127`, events)).at(0.1, 0.3, 0.5)).toEqual([0, 0, 1]);
  });

  test('a pedal that stays up makes no noise', async () => {
    const events = [cc(0, 64, 0), cc(0.2, 64, 127), cc(0.4, 64, 0), cc(0.6, 64, 0)];
    expect((await play(`${DC} on_locc64=0 on_hicc64=0`, events)).at(0.1, 0.3, 0.5, 0.7)).toEqual([0, 0, 1, 1]);
  });

  test('"reset all controllers" lifts the pedal and restores the expression, but not the volume', async () => {
    const before = [cc(0, 64, 127), cc(0, 11, 0), cc(0, 7, 50), on(0, 60), off(0.1, 60), on(0, 62)];
    expect((await play(DC, [...before, cc(0.2, 121, 0)])).at(0.15, 0.4)).toEqual([0, 0.25]);
  });

  test('a channel mode that chooses regions ends no note', async () => {
    expect((await play(`${DC} hicc123=100`, [on(0, 60), cc(0.1, 123, 50)])).at(0.3)).toEqual([1]);
  });

  test('pressure on its own key chokes a cymbal', async () => {
    const sfz = `${DC} key=60 off_by=1 <region> sample=*silence key=60 group=1 on_locc130=127 on_hicc130=127`;
    const press = (seconds, key) => ({ ...cc(seconds, key, 127), kind: EVENT.keyPressure });
    expect((await play(sfz, [on(0, 60), press(0.2, 61), press(0.4, 60)])).at(0.3, 0.5)).toEqual([1, 0]);
  });

  test.each([
    ['lobend=4000', bend(0.15, 0.5)],
    ['lochanaft=64', cc(0.15, CONTROLLER.channelPressure, 64)],
    ['loprog=3 hiprog=3', cc(0.15, CONTROLLER.program, 3)],
    ['lochan=10', cc(0.15, CONTROLLER.channel, 10)],
    ['lobpm=140', cc(0.15, CONTROLLER.tempo, 150)],
    ['lohdcc1=0.5', cc(0.15, 1, 64)],
  ])('%s is a condition', async (opcodes, event) => {
    expect((await play(`${DC} ${opcodes}`, [...strikes(60, 60), event])).at(0.05, 0.25)).toEqual([0, 1]);
  });

  test.each([
    ['', 64, 1],
    ['sustain_sw=off', 64, 0],
    ['sustain_lo=110', 64, 0],
    ['sustain_cc=20', 20, 1],
    ['', 66, 1],
    ['sostenuto_sw=off', 66, 0],
  ])('with "%s", pedal %i leaves a level of %i', async (opcodes, pedal, level) => {
    const events = [on(0, 60), cc(0.1, pedal, 100), off(0.2, 60), cc(0.5, pedal, 0)];
    expect((await play(`${DC} ${opcodes}`, events)).at(0.4, 0.6)).toEqual([level, 0]);
  });

  test('the sostenuto pedal does not hold a later note', async () => {
    expect((await play(DC, [cc(0, 66, 100), on(0.1, 60), cc(0.15, 66, 127), off(0.2, 60)])).at(0.4)).toEqual([0]);
  });

  test('controller 123 is a knob when the instrument makes it one', async () => {
    expect((await play(`${DC} tune_oncc123=5`, [on(0, 60), cc(0.1, 123, 9)])).at(0.5)).toEqual([1]);
  });
});

describe('choosing regions', () => {
  test.each([
    ['sw_lolast=24 sw_hilast=25', strikes(60, 25, 60), [0, 1]],
    ['sw_lokey=24 sw_hikey=70 sw_last=24 sw_default=24', strikes(60, 26, 60), [1, 0]],
    ['sw_down=24', [...strikes(60, 0, 60), on(0.3, 24)], [0, 1]],
    ['sw_up=24', [...strikes(60, 0, 60), on(0.3, 24)], [1, 0]],
    ['sw_previous=30', strikes(60, 30, 60), [0, 1]],
    ['sw_vel=previous', [...strikes(60, 0, 60), on(0.3, 1, 64)], [1, 0.254]],
  ])('%s', async (opcodes, events, levels) => {
    expect((await play(`${DC} lokey=40 ${opcodes}`, events)).at(0.05, 0.45)).toEqual(levels);
  });

  test('a softer note cuts a louder one of its key only with note_selfmask=off', async () => {
    const sfz = `${DC} amp_veltrack=0 note_polyphony=1`;
    const events = [on(0, 60, 100), on(0.1, 60, 50), on(0.3, 60, 100)];
    expect((await play(sfz, events)).at(0.2, 0.4)).toEqual([2, 1]);
    expect((await play(`${sfz} note_selfmask=off`, events)).at(0.2, 0.4)).toEqual([1, 1]);
  });

  test('with rt_dead a release sample plays though the attack has ended', async () => {
    const sfz = `<region> sample=ramp.wav ${DC} trigger=release`;
    expect((await play(sfz, strikes(60))).at(0.2)).toEqual([0]);
    expect((await play(`${sfz} rt_dead=on`, strikes(60))).at(0.2)).toEqual([1]);
  });
});
