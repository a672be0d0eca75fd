/** Stands for an opcode that the file does not set, where no value could say so. */
export const UNSET = -(2 ** 40);

export interface Opcode {
  default: number;
  min: number;
  max: number;
  aliases?: string[];
  /** Takes note names, and moves with note_offset and octave_offset. */
  isKey?: boolean;
  /** The words that it takes. A region stores the word's position. */
  words?: readonly string[];
  /** Also exists as NAME_onccN and NAME_curveccN. */
  controllable?: boolean;
}

const number = (initial: number, min: number, max: number, ...aliases: string[]): Opcode => ({
  default: initial,
  min,
  max,
  aliases,
});
const controllable = (...row: Parameters<typeof number>): Opcode => ({ ...number(...row), controllable: true });
const key = (initial: number): Opcode => ({ ...number(initial, -1, 127), isKey: true });
const choice = (words: readonly string[], initial: number, ...aliases: string[]): Opcode => ({
  ...number(initial, 0, words.length - 1, ...aliases),
  words,
});

/** Gives each name its position in the list. */
const positions = <const Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name, position) => [name, position])) as Record<Name, number>;

export const TRIGGER = positions(['attack', 'release', 'release_key', 'first', 'legato']);
export const LOOP_MODE = positions(['no_loop', 'one_shot', 'loop_continuous', 'loop_sustain']);
export const OFF_MODE = positions(['fast', 'normal', 'time']);
export const FADE_CURVE = positions(['power', 'gain']);
export const FILTER_TYPE = positions(['lpf_1p', 'hpf_1p', 'lpf_2p', 'hpf_2p', 'bpf_2p', 'brf_2p']);

/** What sfizz was measured to take for a fast choke, and for a release that the file does not set. */
export const FAST_FADE_SECONDS = 0.025;

const MAX_FRAME = 2 ** 32;
const MAX_ID = 2 ** 32;

const prefixed = <Prefix extends string, Name extends string>(prefix: Prefix, rows: Record<Name, Opcode>) =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [`${prefix}_${name}`, row])) as Record<
    `${Prefix}_${Name}`,
    Opcode
  >;

const envelopeRows = (sustainPercent: number, releaseSeconds: number) => ({
  delay: controllable(0, 0, 100),
  start: controllable(0, 0, 100),
  attack: controllable(0, 0, 100),
  hold: controllable(0, 0, 100),
  decay: controllable(0, 0, 500),
  sustain: controllable(sustainPercent, 0, 100),
  release: controllable(releaseSeconds, 0, 500),
});
const lfoRows = (maxDepth: number) => ({
  delay: controllable(0, 0, 100),
  fade: controllable(0, 0, 100),
  freq: controllable(0, 0, 100),
  depth: controllable(0, -maxDepth, maxDepth),
});

/** Where an envelope's or LFO's opcodes lie, counted from its `delay`. */
export const ENVELOPE_FIELD = positions(Object.keys(envelopeRows(0, 0)) as (keyof ReturnType<typeof envelopeRows>)[]);
export const LFO_FIELD = positions(Object.keys(lfoRows(0)) as (keyof ReturnType<typeof lfoRows>)[]);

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
  sw_last: key(UNSET),
  sw_default: key(UNSET),
  trigger: choice(Object.keys(TRIGGER), TRIGGER.attack),

  group: number(0, -MAX_ID, MAX_ID, 'polyphony_group'),
  off_by: number(UNSET, -MAX_ID, MAX_ID, 'offby'),
  off_mode: choice(Object.keys(OFF_MODE), UNSET, 'offmode'),
  off_time: number(UNSET, 0, 100),
  polyphony: number(UNSET, 1, MAX_ID),
  note_polyphony: number(UNSET, 1, MAX_ID),

  delay: controllable(0, 0, 100),
  offset: controllable(0, 0, MAX_FRAME),
  offset_random: number(0, 0, MAX_FRAME),
  end: number(MAX_FRAME, -1, MAX_FRAME),
  loop_mode: choice(Object.keys(LOOP_MODE), UNSET, 'loopmode'),
  loop_start: number(UNSET, 0, MAX_FRAME, 'loopstart'),
  loop_end: number(UNSET, 0, MAX_FRAME, 'loopend'),

  pitch_keycenter: key(60),
  pitch_keytrack: number(100, -1200, 1200),
  pitch_veltrack: number(0, -9600, 9600),
  pitch_random: number(0, 0, 9600),
  transpose: number(0, -127, 127),
  tune: controllable(0, -9600, 9600, 'pitch'),
  bend_up: number(200, -9600, 9600, 'bendup'),
  bend_down: number(-200, -9600, 9600, 'benddown'),

  // The specification stops at +6 dB, but Versilian's instruments go to +36.
  volume: controllable(0, -144, 48, 'gain'),
  group_volume: number(0, -144, 48),
  master_volume: number(0, -144, 48),
  global_volume: number(0, -144, 48),
  amplitude: controllable(100, 0, 10_000),
  amp_veltrack: controllable(100, -100, 100),
  amp_keycenter: key(60),
  amp_keytrack: number(0, -96, 12),
  amp_random: number(0, -24, 24),
  rt_decay: number(0, 0, 200),
  pan: controllable(0, -100, 100),
  width: controllable(100, -100, 100),
  xfin_lovel: number(0, 0, 127),
  xfin_hivel: number(0, 0, 127),
  xfout_lovel: number(127, 0, 127),
  xfout_hivel: number(127, 0, 127),
  xf_velcurve: choice(Object.keys(FADE_CURVE), FADE_CURVE.power),

  fil_type: choice(Object.keys(FILTER_TYPE), FILTER_TYPE.lpf_2p, 'filtype'),
  cutoff: controllable(UNSET, 1, 100_000),
  resonance: controllable(0, -40, 40),
  fil_keycenter: key(60),
  fil_keytrack: number(0, -1200, 1200),
  fil_veltrack: number(0, -12_000, 12_000),
  fil_random: number(0, 0, 9600),

  ...prefixed('ampeg', envelopeRows(100, FAST_FADE_SECONDS)),
  ...prefixed('fileg', envelopeRows(0, 0)),
  fileg_depth: controllable(0, -12_000, 12_000),
  ...prefixed('pitcheg', envelopeRows(0, 0)),
  pitcheg_depth: controllable(0, -12_000, 12_000),
  ...prefixed('amplfo', lfoRows(20)),
  ...prefixed('pitchlfo', lfoRows(1200)),
} satisfies Record<string, Opcode>;

export type OpcodeName = keyof typeof OPCODES;

/** Each opcode's index in a region's `values`. */
export const SLOT = positions(Object.keys(OPCODES) as OpcodeName[]);
export const OPCODE_ROWS: readonly Opcode[] = Object.values(OPCODES);

export const SLOT_BY_NAME: ReadonlyMap<string, number> = new Map(
  Object.entries(OPCODES).flatMap(([name, row], slot) => [name, ...(row.aliases ?? [])].map((each) => [each, slot])),
);

/** Labels, and settings that change nothing here: a key switch is any key that some `sw_last` names. */
export const SILENT_OPCODES = /^(\w+_label|label_(cc|key)\d+|sw_(lo|hi)key|ampeg_dynamic|image|hint_\w+)$/;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
