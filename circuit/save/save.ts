/** Major, minor, build and revision; a part that is not set is -1. */
export type Version = readonly [number, number, number, number];

/**
 * Components as columns, so that a million of them are a few arrays and not a million objects.
 * Everywhere else a "component" is an index into these columns; a parent's index is below its children's.
 */
export interface Components {
  count: number;
  /** The file's own sparse id, which users pass to `board run --set`. */
  address: Uint32Array;
  /** -1 for a root. */
  parent: Int32Array;
  /** Index into `Save.types`. */
  type: Uint16Array;
  /** x, y, z relative to the parent. */
  positionMm: Int32Array;
  /** Quaternion x, y, z, w relative to the parent. */
  rotation: Float32Array;
  /** Component c owns pegs `firstPeg[c]` up to `firstPeg[c + 1]`: its inputs, then its outputs. */
  firstPeg: Uint32Array;
  inputCount: Uint32Array;
  /** Custom data, as a range of `data`. A length of -1 (absent) is kept apart from 0 (empty). */
  dataStart: Uint32Array;
  dataLength: Int32Array;
  data: Uint8Array;
}

export interface Wires {
  count: number;
  /** Two pegs a wire, in the file's order. */
  pegs: Uint32Array;
  stateId: Int32Array;
  roll: Float32Array;
}

/** A world stores one bit for each state id; a subassembly lists the ids that are on. */
export type SavedStates = { kind: 'world'; bitmap: Uint8Array } | { kind: 'subassembly'; onIds: Int32Array };

/** Everything in a `.logicworld` or `.partialworld` file, with format 7's meaning whichever format was read. */
export interface Save {
  formatVersion: number;
  gameVersion: Version;
  mods: { id: string; version: Version }[];
  /** May list types that no component has. */
  types: { number: number; id: string }[];
  components: Components;
  pegStateId: Int32Array;
  wires: Wires;
  states: SavedStates;
}

export function typeIdOf(save: Save, component: number): string {
  return save.types[save.components.type[component]!]!.id;
}

export function customDataOf({ components }: Save, component: number): Uint8Array {
  const start = components.dataStart[component]!;
  return components.data.subarray(start, start + Math.max(0, components.dataLength[component]!));
}

export function outputCountOf({ components: { firstPeg, inputCount } }: Save, component: number): number {
  return firstPeg[component + 1]! - firstPeg[component]! - inputCount[component]!;
}

export function allocateComponents(count: number, data: Uint8Array): Components {
  return {
    count,
    address: new Uint32Array(count),
    parent: new Int32Array(count),
    type: new Uint16Array(count),
    positionMm: new Int32Array(3 * count),
    rotation: new Float32Array(4 * count),
    firstPeg: new Uint32Array(count + 1),
    inputCount: new Uint32Array(count),
    dataStart: new Uint32Array(count),
    dataLength: new Int32Array(count),
    data,
  };
}

export function allocateWires(count: number): Wires {
  return { count, pegs: new Uint32Array(2 * count), stateId: new Int32Array(count), roll: new Float32Array(count) };
}
