// The part of the opcode table that a region can have many times over: lfoN, egN and varN.
import { choice, controllable, fieldsOf, number, type Opcode, positions, UNSET } from './opcode-row';
import { COMBINE } from './opcodes';

export const MAX_MODULATORS = 16;
/** How many numbers a region may have, those of its modulators included. */
export const MAX_VALUES = 1024;

export const MODULATOR = positions(['lfo', 'eg', 'var']);

interface ModulatorTable {
  rows: Record<string, Opcode>;
  /** Rows that come `count` times after the others, with a number from `first` on at the end of their names. */
  lists: { rows: Record<string, Opcode>; first: number; count: number }[];
}

const LFO_ROWS = {
  freq: controllable(0, -200, 200),
  delay: controllable(0, 0, 100),
  fade: controllable(0, 0, 100),
  phase: controllable(0, -100, 100),
  count: number(0, 0, 2 ** 32),
  steps: number(0, 0, 16),
};
const WAVE_ROWS = {
  wave: number(UNSET, -1, 13),
  ratio: controllable(1, 0, 100),
  scale: controllable(1, -100, 100),
  offset: controllable(0, -100, 100),
};
const EG_ROWS = { points: number(UNSET, 0, 16), sustain: number(UNSET, 0, 15) };
const POINT_ROWS = { time: controllable(UNSET, 0, 100), level: controllable(UNSET, -1, 1), shape: number(0, -20, 20) };
/** `value` has no opcode of its own: it is what `varN_onccX` moves. */
const VAR_ROWS = { value: controllable(0, -100, 100), mod: choice(COMBINE, COMBINE.add) };

export const MAX_WAVES = 4;
export const MAX_POINTS = 16;

export const MODULATOR_TABLES: Record<keyof typeof MODULATOR, ModulatorTable> = {
  lfo: {
    rows: LFO_ROWS,
    lists: [
      { rows: WAVE_ROWS, first: 1, count: MAX_WAVES },
      { rows: { step: controllable(0, -100, 100) }, first: 1, count: LFO_ROWS.steps.max },
    ],
  },
  eg: { rows: EG_ROWS, lists: [{ rows: POINT_ROWS, first: 0, count: MAX_POINTS }] },
  var: { rows: VAR_ROWS, lists: [] },
};

// Where the rows lie, counted from a modulator's first.
export const FLEX_LFO_FIELD = fieldsOf(LFO_ROWS);
export const WAVE_FIELD = fieldsOf(WAVE_ROWS);
export const WAVE_SIZE = Object.keys(WAVE_ROWS).length;
export const FIRST_WAVE = Object.keys(LFO_ROWS).length;
export const FIRST_STEP = FIRST_WAVE + MAX_WAVES * WAVE_SIZE;
export const EG_FIELD = fieldsOf(EG_ROWS);
export const POINT_FIELD = fieldsOf(POINT_ROWS);
export const POINT_SIZE = Object.keys(POINT_ROWS).length;
export const FIRST_POINT = Object.keys(EG_ROWS).length;
export const VAR_FIELD = fieldsOf(VAR_ROWS);

const depth = (max: number, ...aliases: string[]) => controllable(0, -max, max, ...aliases);

/** What a modulator can move, as in `lfo1_pitch`, and how far. */
export const TARGETS = {
  pitch: depth(9600, 'tune'),
  volume: depth(144, 'gain'),
  amplitude: depth(1000),
  ampeg: depth(100),
  pan: depth(200),
  width: depth(200),
  cutoff: depth(12_000),
  resonance: depth(80),
  cutoff2: depth(12_000),
  resonance2: depth(80),
  eq1freq: depth(30_000),
  eq1bw: depth(4),
  eq1gain: depth(96),
  eq2freq: depth(30_000),
  eq2bw: depth(4),
  eq2gain: depth(96),
  eq3freq: depth(30_000),
  eq3bw: depth(4),
  eq3gain: depth(96),
  /** Followed by that LFO's number. It is last, since there is one such target for each modulator. */
  freq_lfo: depth(200),
};
export const TARGET = fieldsOf(TARGETS);

/** A modulator's rows by name, in the order in which a region holds them. */
export function rowsOf({ rows, lists }: ModulatorTable): [string, Opcode][] {
  const numbered = lists.flatMap(({ rows, first, count }) =>
    Array.from({ length: count }, (_, index) =>
      Object.entries(rows).map(([name, row]): [string, Opcode] => [name + (first + index), row]),
    ).flat(),
  );
  return [...Object.entries(rows), ...numbered];
}
