import { type DisplayPalettes, displayPalette } from '@/circuit/parts/display-palette';
import { PARTS } from '@/circuit/parts/part-table';
import { PALETTE_FOLDER } from './board-paths';
import { asBoolean, asColor, asList, asNumber, field, type Jecs } from './jecs';
import type { SideFiles } from './side-files';

/** The checkerboard of a Gridlands world. Colours are 0xRRGGBB; that sizes are in tiles is a guess. */
export interface Floor {
  colorA: number;
  colorB: number;
  cellSizeX: number;
  cellSizeZ: number;
}

/** What a world's folder says about how it looks and runs. Plain data, which a worker can post. */
export interface WorldSettings {
  /** Pass these to `displayPalette`. */
  palettes: DisplayPalettes;
  floor?: Floor;
  /** Above 0, and not always whole. */
  ticksPerSecond?: number;
  paused: boolean;
}

export function readWorldSettings(files: SideFiles): WorldSettings {
  return {
    palettes: readPalettes(files),
    floor: readData(files, 'ExtraData/MHG.WorldTypeData', asFloor),
    ticksPerSecond: readData(files, 'ExtraData/MHG.SimulationSpeed', asPositive),
    paused: readData(files, 'ExtraData/MHG.SimulationPaused', asBoolean) ?? false,
  };
}

function readData<Value>(files: SideFiles, name: string, interpret: (data: Jecs) => Value): Value | undefined {
  return files.parse(name, (root) => interpret(field(root, 'Data')));
}

function asPositive(value: Jecs): number {
  const number = asNumber(value);
  if (number > 0 && number < 2 ** 31) return number;
  throw new Error(`${number} is out of range`);
}

/** Other kinds of world keep other data in the same file. */
function asFloor(data: Jecs): Floor | undefined {
  if (data instanceof Map && field(data, 'ColorA') === null) return undefined;
  return {
    colorA: asColor(field(data, 'ColorA')),
    colorB: asColor(field(data, 'ColorB')),
    cellSizeX: asPositive(field(data, 'BigCellSizeX')),
    cellSizeZ: asPositive(field(data, 'BigCellSizeZ')),
  };
}

function readPalettes(files: SideFiles): DisplayPalettes {
  const palettes: DisplayPalettes = {};
  for (let pegCount = 1; pegCount <= PARTS.PanelDisplay.maxInputs; pegCount++) {
    const folder = `${PALETTE_FOLDER}${pegCount}_pegs/`;
    const prefix = `${folder}Configuration`;
    const withFile = [...files.bytes.keys()]
      .filter((path) => path.startsWith(prefix))
      .map((path) => Number.parseInt(path.slice(prefix.length), 10))
      .sort((a, b) => a - b);
    // The game leaves the files of deleted palettes behind, so only the order says which ones exist.
    const order = readData(files, `${folder}_Order`, (data) => asList(data).map(asNumber)) ?? withFile;
    const present = new Set(withFile);
    const listed = [...new Set(order)].filter((configuration) => present.has(configuration));
    if (listed.length === 0) continue;
    palettes[pegCount] = listed.map((configuration) => ({
      configuration,
      colors:
        readData(files, prefix + configuration, (data) => asColors(data, 2 ** pegCount)) ??
        displayPalette(pegCount, configuration),
    }));
  }
  return palettes;
}

function asColors(data: Jecs, count: number): number[] {
  const colors = asList(data).map(asColor);
  if (colors.length !== count) throw new Error(`it has ${colors.length} colours, where ${count} are needed`);
  return colors;
}
