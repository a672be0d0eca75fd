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
  | 'inert';

export interface Part extends DataLayout {
  behaviour: Behaviour;
  /** The usual number, which is also the least. */
  inputs: number;
  maxInputs?: number;
  outputs: number;
  shape: ShapeOf;
}

const CONTROL = { inputs: 0, outputs: 1, fields: ['color', 'on'], defaults: { color: 0x9a480d } } as const;
const KEY = { ...CONTROL, behaviour: 'button', fields: ['boundInput', 'color', 'on', 'textColor'] } as const;
const DISPLAY = { behaviour: 'display', inputs: 1, maxInputs: 9, outputs: 0 } as const;
const JUNCTION = { behaviour: 'junction', inputs: 1, outputs: 0 } as const;
const SCENERY = { behaviour: 'inert', inputs: 0, outputs: 0 } as const;
const LABEL = {
  ...SCENERY,
  fields: ['alignX', 'textColor', 'maxFontSize', 'monospace', 'text', 'sizeX', 'sizeZ', 'alignZ'],
} as const;

/** Every part of the unmodded game, by its id without the `MHG.` prefix. */
export const PARTS = {
  Inverter: { behaviour: 'inverter', inputs: 1, outputs: 1, shape: shapes.inverter },
  AndGate: { behaviour: 'and', inputs: 2, maxInputs: 64, outputs: 1, shape: shapes.andGate },
  XorGate: { behaviour: 'xor', inputs: 2, outputs: 1, shape: shapes.xorGate },
  Buffer_WithOutput: { behaviour: 'buffer', inputs: 1, outputs: 1, shape: shapes.buffer },
  Buffer: { behaviour: 'fastBuffer', inputs: 2, outputs: 0, shape: shapes.fastBuffer },
  Relay: { behaviour: 'relay', inputs: 3, outputs: 0, shape: shapes.relay },
  DLatch: { behaviour: 'latch', inputs: 2, outputs: 1, shape: shapes.latch },
  Delayer: {
    behaviour: 'delayer',
    inputs: 1,
    outputs: 1,
    fields: ['delayCounter', 'delayTicks'],
    shape: shapes.delayer,
  },
  Randomizer: { behaviour: 'oracle', inputs: 1, outputs: 1, shape: shapes.oracle },
  Switch: { ...CONTROL, behaviour: 'switch', shape: shapes.standingSwitch },
  PanelSwitch: { ...CONTROL, behaviour: 'switch', shape: shapes.panelSwitch },
  Button: { ...CONTROL, behaviour: 'button', shape: shapes.standingButton },
  PanelButton: {
    ...CONTROL,
    behaviour: 'button',
    fields: ['color', 'on', 'sizeX', 'sizeZ'],
    shape: shapes.panelButton,
  },
  Key: { ...KEY, shape: shapes.standingButton },
  PanelKey: { ...KEY, shape: shapes.panelButton },
  StandingDisplay: { ...DISPLAY, fields: ['configuration'], shape: shapes.standingDisplay },
  PanelDisplay: { ...DISPLAY, fields: ['configuration', 'sizeX', 'sizeZ'], shape: shapes.panelDisplay },
  Singer: {
    behaviour: 'singer',
    inputs: 1,
    outputs: 0,
    fields: ['instrument', 'note', 'velocity'],
    shape: shapes.singer,
  },
  Drum: {
    behaviour: 'drum',
    inputs: 1,
    outputs: 0,
    fields: ['instrument', 'velocity'],
    defaults: { instrument: 'Tung.Drums.AcousticSnare' },
    shape: shapes.drum,
  },
  Peg: { ...JUNCTION, shape: shapes.peg },
  ThroughPeg: { ...JUNCTION, inputs: 2, shape: shapes.throughPeg },
  Socket: { ...JUNCTION, shape: shapes.socket },
  ChubbySocket: { ...JUNCTION, shape: shapes.chubbySocket },
  ThroughSocket: { ...JUNCTION, shape: shapes.throughSocket },
  ChubbyThroughSocket: { ...JUNCTION, shape: shapes.chubbyThroughSocket },
  Label: { ...LABEL, shape: shapes.label },
  PanelLabel: { ...LABEL, shape: shapes.panelLabel },
  CircuitBoard: { ...SCENERY, fields: ['color', 'sizeX', 'sizeZ'], shape: shapes.circuitBoard },
  Mount: { ...SCENERY, fields: ['height'], shape: shapes.mount },
  Chair: { ...SCENERY, fields: ['color'], shape: shapes.chair },
  Flag: { ...SCENERY, shape: shapes.flag },
} as const satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

export const VANILLA_PREFIX = 'MHG.';

/** Stands in for a mod's part. */
export const UNKNOWN_PART: Part = { ...SCENERY, shape: shapes.placeholder };

const BY_TYPE_ID = new Map<string, Part>(Object.entries(PARTS).map(([name, part]) => [VANILLA_PREFIX + name, part]));

export function partForType(typeId: string): Part {
  return BY_TYPE_ID.get(typeId) ?? UNKNOWN_PART;
}
