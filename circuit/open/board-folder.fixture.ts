import { zipSync } from 'fflate';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { writeSave } from '@/circuit/save/write-save';
import { fileFromBytes } from './dropped-file';

const builder = new BoardBuilder(4, 4);
builder.wire(builder.add('Switch', 0, 0, { on: true }).output, builder.add('StandingDisplay', 2, 0).input());
export const SUBASSEMBLY = builder.toBytes();
export const WORLD = writeSave({ ...builder.toSave(), states: { kind: 'world', bitmap: Uint8Array.of(3) } });
export const PNG = Buffer.from('\x89PNG\r\n\x1a\npixels', 'latin1');

export const PALETTES = 'ExtraData/MHG.DisplayConfigurations/1_pegs';
export const listFile = (...items) =>
  `DataType: Some.Type[]\nData:\n${items.map((item) => `    - ${item}`).join('\n')}`;

export const WORLD_FOLDER = {
  'data.logicworld': WORLD,
  'meta.succ': 'Title : Café \\#1\nDescription: """\n    Two\n    lines\n    """\nTags:\n    - cpu\n    - 8 bit',
  'worldinfo.succ': '\nWorldTypeID: MHG.Gridlands\nWorldSpawnPosition:\n    x: 80,20',
  'images/thumbnail.png': PNG,
  'players/Wilhelmina.succ': 'Name: Wilhelmina',
  'players/meta.succ': 'Title: Wilhelmina',
  'ExtraData/SomeMod.Homes.succ': 'Data:\n    Wilhelmina: 1',
  'ExtraData/MHG.SimulationSpeed.succ': 'DataType: System.Double\nData: 2,5',
  'ExtraData/MHG.SimulationPaused.succ': 'DataType: System.Boolean\nData: true',
  'ExtraData/MHG.WorldTypeData.succ':
    'Data:\n    ColorA: 101010\n    ColorB: 268a01\n    BigCellSizeX: 80\n    BigCellSizeZ: 16',
  [`${PALETTES}/_Order.succ`]: listFile(12, 0),
  [`${PALETTES}/Configuration0.succ`]: listFile('000000', 'FFFFFF'),
  [`${PALETTES}/Configuration3.succ`]: listFile('333333', '333333'),
  [`${PALETTES}/Configuration12.succ`]: listFile('000012', 'ABCDEF'),
};

export const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map((file) => change(...file)));
export const inFolder = (folder, files) => mapFiles(files, (path, contents) => [`${folder}/${path}`, contents]);
export const dropped = (files) => Object.entries(files).map(([path, data]) => fileFromBytes(path, Buffer.from(data)));

export function zipOf(files, level = 6) {
  const entries = mapFiles(files, (path, contents) => [path, Buffer.from(contents)]);
  return Buffer.from(zipSync(entries, { level, mtime: new Date(2020, 0, 1) }));
}
