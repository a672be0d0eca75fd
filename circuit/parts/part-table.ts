import { BUILT_IN_PARTS } from '@/circuit/mods/built-in-parts';
import type { PartScript } from '@/circuit/mods/mod-part';
import type { DataLayout } from './custom-data';
import type { ShapeOf } from './part-shapes';
import * as shapes from './part-shapes';

/** What a part does; docs/saves.md gives the rules. An `inert` part does nothing, and holds any saved outputs. */
export type Behaviour =
  | 'inverter'
  | 'and'
  | 'xor'
  | 'buffer'
  | 'fastBuffer'
  | 'relay'
  | 'latch'
  | 'delayer'
  | 'oracle'
  | 'switch'
  | 'button'
  | 'display'
  | 'singer'
  | 'drum'
  | 'junction'
  | 'script'
  | 'inert';

/** What a peg is for. `bit` is one digit of a display's number, and `contact` a peg that only joins others. */
export type PegRole = 'input' | 'output' | 'data' | 'enable' | 'control' | 'switched' | 'bit' | 'play' | 'contact';

export interface Part extends DataLayout {
  /** As the game's menu has it. */
  name: string;
  behaviour: Behaviour;
  /** The usual number. */
  inputs: number;
  minInputs?: number;
  maxInputs?: number;
  outputs: number;
  /** The roles of its input pegs, if not plain inputs. The last one goes for any further pegs. */
  inputRoles?: readonly PegRole[];
  shape: ShapeOf;
  /** Of a mod's part whose behaviour is `script`. */
  script?: PartScript;
}

const CONTROL = { inputs: 0, outputs: 1, fields: ['color', 'on'], defaults: { color: 0x9a480d } } as const;
const KEY = {
  ...CONTROL,
  behaviour: 'button',
  fields: ['boundInput', 'color', 'on', 'textColor'],
  defaults: { color: 0x555555, textColor: 0xe5e5e5 },
} as const;
/** Worlds have a palette for displays with no pegs, too. */
const DISPLAY = {
  behaviour: 'display',
  inputs: 1,
  minInputs: 0,
  maxInputs: 9,
  outputs: 0,
  inputRoles: ['bit'],
} as const;
const JUNCTION = { behaviour: 'junction', inputs: 1, outputs: 0, inputRoles: ['contact'] } as const;
const SCENERY = { behaviour: 'inert', inputs: 0, outputs: 0 } as const;
const LABEL = {
  ...SCENERY,
  fields: ['alignX', 'textColor', 'maxFontSize', 'monospace', 'text', 'sizeX', 'sizeZ', 'alignZ'],
} as const;

/** Every part of the unmodded game, by its id without the `MHG.` prefix. */
export const PARTS = {
  Inverter: { name: 'Inverter', behaviour: 'inverter', inputs: 1, outputs: 1, shape: shapes.inverter },
  AndGate: {
    name: 'AND Gate',
    behaviour: 'and',
    inputs: 2,
    minInputs: 1,
    maxInputs: 65_536,
    outputs: 1,
    shape: shapes.andGate,
  },
  XorGate: { name: 'XOR Gate', behaviour: 'xor', inputs: 2, outputs: 1, shape: shapes.xorGate },
  Buffer_WithOutput: { name: 'Buffer', behaviour: 'buffer', inputs: 1, outputs: 1, shape: shapes.buffer },
  Buffer: {
    name: 'Fast Buffer',
    behaviour: 'fastBuffer',
    inputs: 2,
    outputs: 0,
    inputRoles: ['input', 'output'],
    shape: shapes.fastBuffer,
  },
  Relay: {
    name: 'Relay',
    behaviour: 'relay',
    inputs: 3,
    outputs: 0,
    inputRoles: ['control', 'switched'],
    shape: shapes.relay,
  },
  DLatch: {
    name: 'D Latch',
    behaviour: 'latch',
    inputs: 2,
    outputs: 1,
    inputRoles: ['data', 'enable'],
    shape: shapes.latch,
  },
  Delayer: {
    name: 'Delayer',
    behaviour: 'delayer',
    inputs: 1,
    outputs: 1,
    fields: ['delayCounter', 'delayTicks'],
    shape: shapes.delayer,
  },
  Randomizer: { name: 'Oracle', behaviour: 'oracle', inputs: 1, outputs: 1, shape: shapes.oracle },
  Switch: { name: 'Switch', ...CONTROL, behaviour: 'switch', shape: shapes.standingSwitch },
  PanelSwitch: { name: 'Panel Switch', ...CONTROL, behaviour: 'switch', shape: shapes.panelSwitch },
  Button: { name: 'Button', ...CONTROL, behaviour: 'button', shape: shapes.standingButton },
  PanelButton: {
    name: 'Panel Button',
    ...CONTROL,
    behaviour: 'button',
    fields: ['color', 'on', 'sizeX', 'sizeZ'],
    shape: shapes.panelButton,
  },
  Key: { name: 'Key', ...KEY, shape: shapes.standingButton },
  PanelKey: { name: 'Panel Key', ...KEY, shape: shapes.panelButton },
  StandingDisplay: { name: 'Standing Display', ...DISPLAY, fields: ['configuration'], shape: shapes.standingDisplay },
  PanelDisplay: {
    name: 'Panel Display',
    ...DISPLAY,
    fields: ['configuration', 'sizeX', 'sizeZ'],
    shape: shapes.panelDisplay,
  },
  Singer: {
    name: 'Singer',
    behaviour: 'singer',
    inputs: 1,
    outputs: 0,
    fields: ['instrument', 'note', 'velocity'],
    inputRoles: ['play'],
    shape: shapes.singer,
  },
  Drum: {
    name: 'Drum',
    behaviour: 'drum',
    inputs: 1,
    outputs: 0,
    fields: ['instrument', 'velocity'],
    defaults: { instrument: 'Tung.Drums.AcousticSnare' },
    inputRoles: ['play'],
    shape: shapes.drum,
  },
  Peg: { name: 'Peg', ...JUNCTION, shape: shapes.peg },
  ThroughPeg: { name: 'Through Peg', ...JUNCTION, inputs: 2, shape: shapes.throughPeg },
  Socket: { name: 'Socket', ...JUNCTION, shape: shapes.socket },
  ChubbySocket: { name: 'Chubby Socket', ...JUNCTION, shape: shapes.chubbySocket },
  ThroughSocket: { name: 'Through Socket', ...JUNCTION, shape: shapes.throughSocket },
  ChubbyThroughSocket: { name: 'Chubby Through Socket', ...JUNCTION, shape: shapes.chubbyThroughSocket },
  Label: { name: 'Label', ...LABEL, shape: shapes.label },
  PanelLabel: { name: 'Panel Label', ...LABEL, shape: shapes.panelLabel },
  CircuitBoard: { name: 'Circuit Board', ...SCENERY, fields: ['color', 'sizeX', 'sizeZ'], shape: shapes.circuitBoard },
  Mount: { name: 'Mount', ...SCENERY, fields: ['height'], shape: shapes.mount },
  Chair: { name: 'Chair', ...SCENERY, fields: ['color'], shape: shapes.chair },
  Flag: { name: 'Flag', ...SCENERY, shape: shapes.flag },
} as const satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

export const VANILLA_PREFIX = 'MHG.';

/** Stands in for a mod's part that has no script. */
export const UNKNOWN_PART: Part = { name: 'Mod part', ...SCENERY, shape: shapes.placeholder };

const BY_TYPE_ID = new Map<string, Part>(Object.entries(PARTS).map(([name, part]) => [VANILLA_PREFIX + name, part]));

export function partForType(typeId: string): Part {
  return BY_TYPE_ID.get(typeId) ?? BUILT_IN_PARTS.get(typeId) ?? UNKNOWN_PART;
}

export const isModPart = (part: Part) => part === UNKNOWN_PART || part.behaviour === 'script';
