import { encodeSettings, type Settings } from '@/circuit/parts/custom-data';
import { findNets } from '@/circuit/parts/nets';
import { PARTS, type Part, type PartName, partForType, VANILLA_PREFIX } from '@/circuit/parts/part-table';
import { TILE_MM } from '@/circuit/parts/shape';
import { ByteWriter } from '@/circuit/save/byte-writer';
import { CURRENT_FORMAT } from '@/circuit/save/format';
import { allocateComponents, allocateWires, type Save } from '@/circuit/save/save';
import { writeSave } from '@/circuit/save/write-save';

/** Quarter turns from facing +Z. Seen from above, north is up and east, +X, is right. */
const FACINGS = { north: 0, east: 1, south: 2, west: 3 } as const;
const BASE = 0;
const BOARD_TOP_MM = 150;

export interface PartOptions extends Partial<Settings> {
  facing?: keyof typeof FACINGS;
  inputs?: number;
  /** Only for a mod's part. */
  outputs?: number;
  /** Saves the output as on; also a switch's or button's own setting. */
  on?: boolean;
}

/** A part that has been placed. Pegs are numbers to pass to `wire`. */
export interface Placed {
  component: number;
  input(index?: number): number;
  output: number;
}

/** Builds a subassembly of one circuit board with parts on its tiles. A component's address is its index + 1. */
export class BoardBuilder {
  private readonly typeIds: string[] = [];
  private readonly placed: { type: number; x: number; z: number; turns: number; inputs: number; dataEnd: number }[] =
    [];
  private readonly firstPeg = [0];
  private readonly data = new ByteWriter();
  private readonly wirePegs: number[] = [];
  private readonly onPegs: number[] = [];

  constructor(sizeX: number, sizeZ: number, color = 0x787878) {
    this.add('CircuitBoard', 0, 0, { sizeX, sizeZ, color });
  }

  get componentCount(): number {
    return this.placed.length;
  }

  /** `name` is a vanilla part's, or a mod part's full id. */
  add(name: PartName | `${string}.${string}`, x: number, z: number, options: PartOptions = {}): Placed {
    const typeId = name in PARTS ? VANILLA_PREFIX + name : name;
    const part: Part = partForType(typeId);
    const { facing = 'north', inputs = part.inputs, outputs = part.outputs } = options;
    if (!this.typeIds.includes(typeId)) this.typeIds.push(typeId);
    if (part.fields) this.data.raw(encodeSettings(part, options));

    const component = this.placed.length;
    const first = this.firstPeg[component]!;
    this.placed.push({
      type: this.typeIds.indexOf(typeId),
      x,
      z,
      turns: FACINGS[facing],
      inputs,
      dataEnd: this.data.length,
    });
    this.firstPeg.push(first + inputs + outputs);
    if (options.on && outputs > 0) this.onPegs.push(first + inputs);
    return { component, input: (index = 0) => first + index, output: first + inputs };
  }

  /** Wires each peg to the next. */
  wire(...pegs: number[]): void {
    for (let index = 1; index < pegs.length; index++) this.wirePegs.push(pegs[index - 1]!, pegs[index]!);
  }

  peg(x: number, z: number): number {
    return this.add('Peg', x, z).input();
  }

  /** A ThroughPeg, for wires that run under the board. */
  via(x: number, z: number): { above: number; below: number } {
    const { input } = this.add('ThroughPeg', x, z);
    return { above: input(0), below: input(1) };
  }

  label(text: string, x: number, z: number, sizeX = 1, sizeZ = 1): void {
    this.add('PanelLabel', x, z, { text, sizeX, sizeZ, maxFontSize: 2 * sizeZ });
  }

  toSave(): Save {
    const wires = allocateWires(this.wirePegs.length / 2);
    wires.pegs.set(this.wirePegs);
    const save: Save = {
      formatVersion: CURRENT_FORMAT,
      gameVersion: [0, 92, 3, -1],
      mods: [],
      types: this.typeIds.map((id, index) => ({ number: index + 1, id })),
      components: this.toComponents(),
      pegStateId: new Int32Array(this.firstPeg.at(-1)!).map((_, peg) => peg),
      wires,
      states: { kind: 'subassembly', onIds: new Int32Array() },
    };
    const { pegNet, wireNet } = findNets(save, this.typeIds.map(partForType));
    save.pegStateId.set(pegNet);
    wires.stateId.set(wireNet);

    // The game expects the clusters that high outputs drive to be saved as on too.
    const highOutputs = new Set(this.onPegs.map((peg) => pegNet[peg]!));
    const wiredToHigh = this.wirePegs.filter((_, end) => highOutputs.has(wireNet[end >> 1]!));
    const onIds = new Set([...highOutputs, ...wiredToHigh.map((peg) => pegNet[peg]!)]);
    return { ...save, states: { kind: 'subassembly', onIds: Int32Array.from(onIds) } };
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return writeSave(this.toSave());
  }

  private toComponents(): Save['components'] {
    const components = allocateComponents(this.placed.length, this.data.finish());
    components.firstPeg.set(this.firstPeg);
    this.placed.forEach(({ type, x, z, turns, inputs, dataEnd }, component) => {
      const dataStart = this.placed[component - 1]?.dataEnd ?? 0;
      const halfAngle = (turns * Math.PI) / 4;
      components.address[component] = component + 1;
      components.parent[component] = component === BASE ? -1 : BASE;
      components.type[component] = type;
      components.rotation.set([0, Math.sin(halfAngle), 0, Math.cos(halfAngle)], 4 * component);
      components.inputCount[component] = inputs;
      components.dataStart[component] = dataStart;
      components.dataLength[component] = dataEnd - dataStart || -1;
      if (component !== BASE)
        components.positionMm.set([(x + 0.5) * TILE_MM, BOARD_TOP_MM, (z + 0.5) * TILE_MM], 3 * component);
    });
    return components;
  }
}
