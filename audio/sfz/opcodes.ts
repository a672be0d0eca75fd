import { CONTROLLER } from './controller-numbers';
import { choice, controllable, fieldsOf, key, number, type Opcode, positions, prefixed, UNSET } from './opcode-row';

export { UNSET };

export const TRIGGER = positions(['attack', 'release', 'release_key', 'first', 'legato']);
export const LOOP_MODE = positions(['no_loop', 'one_shot', 'loop_continuous', 'loop_sustain']);
export const OFF_MODE = positions(['fast', 'normal', 'time']);
export const FADE_CURVE = positions(['power', 'gain']);
export const SWITCH = positions(['off', 'on']);
export const DIRECTION = positions(['forward', 'reverse']);
export const LOOP_TYPE = positions(['forward', 'alternate']);
export const PHASE = positions(['normal', 'invert']);
export const SWITCH_VELOCITY = positions(['current', 'previous']);
export const PAN_LAW = positions(['mma', 'balance', 'no_law']);
export const COMBINE = positions(['add', 'mult']);
export const FILTER_TYPE = positions([
  ...(['lpf_1p', 'hpf_1p', 'apf_1p', 'bpf_1p', 'brf_1p', 'lpf_2p', 'hpf_2p', 'bpf_2p', 'brf_2p', 'pkf_2p'] as const),
  ...(['lpf_2p_sv', 'hpf_2p_sv', 'bpf_2p_sv', 'brf_2p_sv', 'lpf_4p', 'hpf_4p', 'lpf_6p', 'hpf_6p'] as const),
  ...(['lsh', 'hsh', 'peq'] as const),
]);

/** What sfizz was measured to take for a fast choke, and for a release that the file does not set. */
export const FAST_FADE_SECONDS = 0.025;

const MAX_FRAME = 2 ** 32;
const MAX_ID = 2 ** 32;

/** 0 is a straight line, a positive shape starts slowly and a negative one fast. */
const shape = (initial: number) => number(initial, -20, 20);

const envelopeRows = (sustainPercent: number, releaseSeconds: number) => ({
  delay: controllable(0, 0, 100),
  start: controllable(0, 0, 100),
  attack: controllable(0, 0, 100),
  hold: controllable(0, 0, 100),
  decay: controllable(0, 0, 500),
  sustain: controllable(sustainPercent, 0, 100),
  release: controllable(releaseSeconds, 0, 500),
  attack_shape: shape(0),
  decay_shape: shape(UNSET),
  release_shape: shape(UNSET),
  dynamic: number(0, 0, 1),
});
const lfoRows = (maxDepth: number) => ({
  delay: controllable(0, 0, 100),
  fade: controllable(0, 0, 100),
  freq: controllable(0, 0, 100),
  depth: controllable(0, -maxDepth, maxDepth),
});
const filterRows = <Which extends '' | '2'>(which: Which) => {
  const rows = {
    type: choice(FILTER_TYPE, FILTER_TYPE.lpf_2p, `fil${which}type`),
    gain: controllable(0, -96, 48),
    keycenter: key(60),
    keytrack: number(0, -1200, 1200),
    veltrack: controllable(0, -12_000, 12_000),
    random: number(0, 0, 9600, `cutoff${which}_random`),
  };
  return prefixed(`fil${which}`, rows);
};
const bandRows = (hertz: number) => ({
  freq: controllable(hertz, 0, 30_000),
  bw: controllable(1, 0.001, 4),
  gain: controllable(0, -96, 24),
});

/** Where the opcodes of an envelope, LFO, filter or EQ band lie, counted from its first. */
export const ENVELOPE_FIELD = fieldsOf(envelopeRows(0, 0));
export const LFO_FIELD = fieldsOf(lfoRows(0));
export const FILTER_FIELD = positions([
  'cutoff',
  'resonance',
  'type',
  'gain',
  'keycenter',
  'keytrack',
  'veltrack',
  'random',
]);
export const BAND_FIELD = fieldsOf(bandRows(0));

/** Every opcode that is one number or word of a region. Units are the format's: seconds, frames, cents, dB, percent. */
export const OPCODES = {
  lokey: key(0),
  hikey: key(127),
  lovel: number(1, 0, 127),
  hivel: number(127, 0, 127),
  lorand: number(0, 0, 1),
  hirand: number(1, 0, 1),
  seq_length: number(1, 1, 1000),
  seq_position: number(1, 1, 1000),
  trigger: choice(TRIGGER, TRIGGER.attack),
  rt_dead: choice(SWITCH, SWITCH.off),

  sw_lokey: key(UNSET),
  sw_hikey: key(UNSET),
  sw_last: key(UNSET),
  sw_lolast: key(UNSET),
  sw_hilast: key(UNSET),
  sw_default: key(UNSET),
  sw_down: key(UNSET),
  sw_up: key(UNSET),
  sw_previous: key(UNSET),
  sw_vel: choice(SWITCH_VELOCITY, SWITCH_VELOCITY.current),

  group: number(0, -MAX_ID, MAX_ID, 'polyphony_group'),
  off_by: number(UNSET, -MAX_ID, MAX_ID, 'offby'),
  off_mode: choice(OFF_MODE, UNSET, 'offmode'),
  off_time: controllable(UNSET, 0, 100),
  off_shape: shape(UNSET),
  polyphony: number(UNSET, 1, MAX_ID),
  note_polyphony: number(UNSET, 1, MAX_ID),
  note_selfmask: choice(SWITCH, SWITCH.on),
  sustain_sw: choice(SWITCH, SWITCH.on),
  sustain_cc: number(CONTROLLER.sustain, 0, 511),
  sustain_lo: number(64, 0, 127),
  sostenuto_sw: choice(SWITCH, SWITCH.on),
  sostenuto_cc: number(CONTROLLER.sostenuto, 0, 511),
  sostenuto_lo: number(64, 0, 127),

  delay: controllable(0, 0, 100),
  delay_random: number(0, 0, 100),
  delay_samples: controllable(0, 0, 2 ** 24),
  offset: controllable(0, 0, MAX_FRAME),
  offset_random: number(0, 0, MAX_FRAME),
  end: controllable(MAX_FRAME, -1, MAX_FRAME),
  direction: choice(DIRECTION, DIRECTION.forward),
  count: number(0, 0, MAX_ID),
  loop_mode: choice(LOOP_MODE, UNSET, 'loopmode'),
  loop_start: controllable(UNSET, 0, MAX_FRAME, 'loopstart'),
  loop_end: controllable(UNSET, 0, MAX_FRAME, 'loopend'),
  loop_type: choice(LOOP_TYPE, LOOP_TYPE.forward, 'looptype'),
  loop_count: number(0, 0, MAX_ID, 'loopcount'),
  loop_crossfade: number(0, 0, 100),

  pitch_keycenter: key(60),
  pitch_keytrack: number(100, -1200, 1200, 'tune_keytrack'),
  pitch_veltrack: controllable(0, -9600, 9600, 'tune_veltrack'),
  pitch_random: number(0, 0, 9600, 'tune_random'),
  transpose: number(0, -127, 127),
  tune: controllable(0, -9600, 9600, 'pitch'),
  group_tune: number(0, -9600, 9600),
  master_tune: number(0, -9600, 9600),
  global_tune: number(0, -9600, 9600),
  bend_up: number(200, -9600, 9600, 'bendup'),
  bend_down: number(-200, -9600, 9600, 'benddown'),
  bend_step: number(1, 1, 1200, 'bendstep'),
  bend_smooth: number(0, 0, 10_000),

  // The specification stops at +6 dB, but real instruments go past +50.
  volume: controllable(0, -144, 80, 'gain'),
  group_volume: number(0, -144, 48),
  master_volume: number(0, -144, 48),
  global_volume: number(0, -144, 48),
  amplitude: controllable(100, 0, 10_000),
  amplitude_mod: choice(COMBINE, COMBINE.mult),
  group_amplitude: number(100, 0, 10_000),
  master_amplitude: number(100, 0, 10_000),
  global_amplitude: number(100, 0, 10_000),
  amp_veltrack: controllable(100, -100, 100),
  amp_keycenter: key(60),
  amp_keytrack: number(0, -96, 12),
  amp_random: number(0, -24, 24, 'gain_random'),
  rt_decay: number(0, 0, 200, 'rtdecay'),
  phase: choice(PHASE, PHASE.normal),
  pan: controllable(0, -100, 100),
  pan_keycenter: key(60),
  pan_keytrack: number(0, -100, 100),
  pan_veltrack: controllable(0, -200, 200),
  pan_random: number(0, -100, 100),
  pan_law: choice(PAN_LAW, PAN_LAW.mma),
  width: controllable(100, -100, 100),
  position: controllable(0, -100, 100),
  xfin_lovel: number(0, 0, 127),
  xfin_hivel: number(0, 0, 127),
  xfout_lovel: number(127, 0, 127),
  xfout_hivel: number(127, 0, 127),
  xf_velcurve: choice(FADE_CURVE, FADE_CURVE.power),
  xfin_lokey: key(0),
  xfin_hikey: key(0),
  xfout_lokey: key(127),
  xfout_hikey: key(127),
  xf_keycurve: choice(FADE_CURVE, FADE_CURVE.power),
  xf_cccurve: choice(FADE_CURVE, FADE_CURVE.power),

  cutoff: controllable(UNSET, 1, 100_000),
  resonance: controllable(0, -40, 40),
  ...filterRows(''),
  cutoff2: controllable(UNSET, 1, 100_000),
  resonance2: controllable(0, -40, 40),
  ...filterRows('2'),
  ...prefixed('eq1', bandRows(50)),
  ...prefixed('eq2', bandRows(500)),
  ...prefixed('eq3', bandRows(5000)),

  ...prefixed('ampeg', envelopeRows(100, FAST_FADE_SECONDS)),
  ...prefixed('fileg', envelopeRows(0, 0)),
  fileg_depth: controllable(0, -12_000, 12_000),
  ...prefixed('pitcheg', envelopeRows(0, 0)),
  pitcheg_depth: controllable(0, -12_000, 12_000),
  ...prefixed('amplfo', lfoRows(20)),
  ...prefixed('pitchlfo', lfoRows(1200)),
  ...prefixed('fillfo', lfoRows(9600)),
} satisfies Record<string, Opcode>;

export type OpcodeName = keyof typeof OPCODES;

/** Each opcode's index in a region's `values`. */
export const SLOT = fieldsOf(OPCODES);
export const OPCODE_ROWS: readonly Opcode[] = Object.values(OPCODES);

export const SLOT_BY_NAME: ReadonlyMap<string, number> = new Map(
  Object.entries(OPCODES).flatMap(([name, row], slot) => [name, ...(row.aliases ?? [])].map((each) => [each, slot])),
);

/** Conditions written as loNAME and hiNAME. `scale` turns their numbers into their controller's 0 to 127. */
export const CONDITIONS: Record<string, { controller: number; min: number; max: number; scale: number }> = {
  chan: { controller: CONTROLLER.channel, min: 1, max: 16, scale: 1 },
  prog: { controller: CONTROLLER.program, min: 0, max: 127, scale: 1 },
  bend: { controller: CONTROLLER.bend, min: -8192, max: 8192, scale: 127 / 8191 },
  chanaft: { controller: CONTROLLER.channelPressure, min: 0, max: 127, scale: 1 },
  polyaft: { controller: CONTROLLER.keyPressure, min: 0, max: 127, scale: 1 },
  bpm: { controller: CONTROLLER.tempo, min: 0, max: 1000, scale: 127 },
};

/** Opcodes that by their definition change no sound. A player with one stereo output is to ignore `output`. */
export const SILENT_OPCODES = ['*_label', 'label_*', 'hint_*', 'name', 'image', 'md5', 'output'];

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
