import { type Board, inputNet, isControl, isSocket, outputNet } from '@/circuit/parts/board';
import { type DisplayPalettes, displayPalette } from '@/circuit/parts/display-palette';
import { type Layout, modelAt, worldPoint } from '@/circuit/parts/layout';
import type { Vector } from '@/circuit/parts/shape';
import { hasOpenSockets } from '@/circuit/parts/socket-switches';
import { typeIdOf } from '@/circuit/save/save';
import { nearestLabels } from '@/circuit/signals/nearest-labels';
import { nameSignals, type Signal, type Terminal } from '@/circuit/signals/signals';
import { undrivenClusters } from '@/circuit/signals/undriven-clusters';
import { type Sound, soundsOf } from '@/circuit/sim/notes';
import { findLabels } from '@/circuit/view/labels';

export interface PanelItem {
  component: number;
  address: number;
  /** The middle of its footprint. */
  position: Vector;
  /** How much further its narrower sides are from there than those of a part on one tile. */
  radius: number;
  /** Where its value is in the states. */
  slot: number;
  /** The text of the label beside it. */
  label?: string;
}

export interface Control extends PanelItem {
  kind: 'switch' | 'button' | 'key';
  savedOn: boolean;
  /** The game's number for the key that works a Key. */
  boundInput: number;
}

export interface Display extends PanelItem {
  /** Low bit first. */
  nets: number[];
  palette: number[];
}

export interface PlacedSound extends Sound {
  position: Vector;
}

/**
 * What a visitor can work, read and hear on a board. The board's states are one array of `slotCount` numbers:
 * 0 or 1 for each net, then 0 or 1 for the position of each control, then the number on each display.
 */
export interface Panel {
  controls: Control[];
  displays: Display[];
  /** Many subassemblies have no display, and give their results only here. A socket's slot is its net. */
  sockets: PanelItem[];
  /** The controls, displays and sockets by name, in that order, and then the buses that their names form. */
  signals: Signal[];
  sounds: PlacedSound[];
  slotCount: number;
}

/** A save lists parts as they were placed. By position, the bits of a number come out in a row. */
function inReadingOrder({ position: a }: PanelItem, { position: b }: PanelItem): number {
  const lower = (axis: 1 | 2) => Math.round(10 * b[axis]) - Math.round(10 * a[axis]);
  return lower(2) || lower(1) || a[0] - b[0];
}

export function findPanel(board: Board, layout: Layout, worldPalettes?: DisplayPalettes): Panel {
  const { components } = board.save;
  const controls: Control[] = [];
  const displays: Display[] = [];
  const sockets: PanelItem[] = [];
  const palettes = new Map<string, number[]>();
  const item = (component: number): PanelItem => {
    const {
      center: [x, , z],
      size,
    } = modelAt(layout, component).blocks[0]!;
    const radius = Math.max(0, Math.min(size[0], size[2]) - 1) / 2;
    const position = worldPoint(layout, component, [x, 0, z]);
    return { component, address: components.address[component]!, position, radius, slot: 0 };
  };

  for (let component = 0; component < components.count; component++) {
    const { part, settings } = modelAt(layout, component);
    if (isControl(part)) {
      const pressed = typeIdOf(board.save, component).endsWith('Key') ? 'key' : 'button';
      const kind = part.behaviour === 'switch' ? 'switch' : pressed;
      controls.push({ ...item(component), kind, savedOn: settings.on, boundInput: settings.boundInput });
    } else if (part.behaviour === 'display') {
      const nets = Array.from({ length: components.inputCount[component]! }, (_, peg) =>
        inputNet(board, component, peg),
      );
      const key = `${nets.length} ${settings.configuration}`;
      if (!palettes.has(key)) palettes.set(key, displayPalette(nets.length, settings.configuration, worldPalettes));
      displays.push({ ...item(component), nets, palette: palettes.get(key)! });
    } else if (isSocket(board, component) && components.inputCount[component]! > 0) {
      sockets.push({ ...item(component), slot: inputNet(board, component) });
    }
  }

  for (const items of [controls, displays, sockets]) items.sort(inReadingOrder);
  let slotCount = board.netCount;
  for (const each of [...controls, ...displays]) each.slot = slotCount++;
  const sounds = [...soundsOf(board).values()].map((sound) => ({ ...sound, position: item(sound.component).position }));
  const items = [...controls, ...displays, ...sockets];
  for (const [index, label] of nearestLabels(items, findLabels(layout))) items[index]!.label = label;
  const isUndriven = sockets.length > 0 && hasOpenSockets(board) ? undrivenClusters(board) : undefined;
  const signals = nameSignals([
    ...controls.map((control) => terminal('input', control, [outputNet(board, control.component)])),
    ...displays.map((display) => terminal('output', display, display.nets)),
    ...sockets.map((socket) => ({
      ...terminal('socket', socket, [socket.slot]),
      ...(isUndriven && { feed: isUndriven[socket.slot] ? ('only' as const) : ('also' as const) }),
    })),
  ]);
  return { controls, displays, sockets, signals, sounds, slotCount };
}

function terminal(kind: Signal['kind'], { component, address, label }: PanelItem, nets: number[]): Terminal {
  const side = kind === 'input' ? 'output' : 'input';
  return { kind, label, bits: nets.map((net, index) => ({ net, component, peg: { address, side, index } })) };
}

/** The board's states, from those of its nets and the positions of its controls. */
export function gatherStates(panel: Panel, nets: Uint8Array, positions: Uint8Array): Uint16Array<ArrayBuffer> {
  const states = new Uint16Array(panel.slotCount);
  states.set(nets);
  states.set(positions, nets.length);
  for (const display of panel.displays) {
    states[display.slot] = display.nets.reduce((value, net, bit) => value | (nets[net]! << bit), 0);
  }
  return states;
}
