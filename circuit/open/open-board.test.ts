import { readdirSync, readFileSync, statSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { displayPalette } from '@/circuit/parts/display-palette';
import { asOlderFormat } from '@/circuit/save/older-format.fixture';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import {
  dropped,
  inFolder,
  listFile,
  mapFiles,
  PALETTES,
  PNG,
  SUBASSEMBLY,
  WORLD,
  WORLD_FOLDER,
  zipOf,
} from './board-folder.fixture';
import { isBoardPath } from './board-paths';
import { openBoard } from './open-board';
import { packBoard } from './pack-board';

const open = (files) => openBoard(dropped(files));
const openZip = (files) => open({ 'Shared.zip': zipOf(files) });
const mapTexts = (change) => mapFiles(WORLD_FOLDER, (path, data) => [path, data.replace ? change(data) : data]);
const mapPaths = (change) => mapFiles(inFolder('World', WORLD_FOLDER), (path, data) => [change(path), data]);

const THE_WORLD = {
  title: 'Café #1',
  description: 'Two\nlines',
  tags: ['cpu', '8 bit'],
  warnings: [],
  world: {
    ticksPerSecond: 2.5,
    paused: true,
    floor: { colorA: 0x101010, colorB: 0x268a01, cellSizeX: 80, cellSizeZ: 16 },
    palettes: {
      1: [
        { configuration: 12, colors: [0x12, 0xabcdef] },
        { configuration: 0, colors: [0, 0xffffff] },
      ],
    },
  },
};

describe.each([
  ['folder', open],
  ['zip', openZip],
])('a %s', (place, openFiles) => {
  test.each([
    ['as it is', WORLD_FOLDER],
    ['deep down', inFolder('home/Logic World/saves/World', WORLD_FOLDER)],
    ['with JECS files', mapPaths((path) => path.replace('.succ', '.jecs'))],
    ['in upper case', mapPaths((path) => path.toUpperCase())],
    ['with backslashes', mapPaths((path) => `.\\${path.replaceAll('/', '\\')}`)],
    ['with a BOM and CRLF', mapTexts((text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['with comments', mapTexts((text) => `# A comment\n\n${text.replaceAll('\n', ' # more\n')}`)],
    ['with a renamed save', mapPaths((path) => path.replace('.logicworld', '.bin'))],
    [
      'with an outdated meta.succ',
      { ...WORLD_FOLDER, 'meta.jecs': WORLD_FOLDER['meta.succ'], 'meta.succ': 'Title: x' },
    ],
    ['from macOS', { ...WORLD_FOLDER, '__MACOSX/._data.logicworld': 'x', '._data.logicworld': 'x', '.DS_Store': 'x' }],
  ])('opens %s', async (_, files) => {
    const opened = await openFiles(files);
    expect(opened).toMatchObject(THE_WORLD);
    expect(Buffer.from(opened.thumbnail)).toEqual(PNG);
    expect(Buffer.compare(opened.saveBytes, WORLD)).toBe(0);
  });

  test('with saves among its side files opens its own, and names no player', async () => {
    const inner = { 'players/Bob/hotbar.partialworld': SUBASSEMBLY, 'ExtraData/Mod/clip.partialworld': SUBASSEMBLY };
    expect(await openFiles(inFolder('W', { ...inner, ...WORLD_FOLDER }))).toMatchObject(THE_WORLD);
  });

  test('with backups opens its own save, and names them', async () => {
    const backups = { 'backups/monday/data.logicworld': SUBASSEMBLY, 'data (1).logicworld': SUBASSEMBLY };
    expect(await openFiles(inFolder('W', { ...backups, ...WORLD_FOLDER }))).toMatchObject({
      ...THE_WORLD,
      warnings: [expect.stringContaining('W/backups/monday/data.logicworld, W/data (1).logicworld')],
    });
  });

  test.each([
    [['a/data.logicworld', 'b/data.logicworld']],
    [['adder.partialworld', 'data.partialworld']],
    [['data.logicworld', 'data.partialworld']],
    [['backups/1/data.logicworld', 'backups/2/data.logicworld']],
    [['a.bench', 'b.bench']],
  ])('with %j is refused by their names', async (paths) => {
    const files = Object.fromEntries(paths.map((path) => [path, WORLD]));
    await expect(openFiles(files)).rejects.toThrow(`The ${place} holds 2 boards: ${paths.join(', ')}.`);
  });

  test('without a save, or with a bad one, says so', async () => {
    await expect(openFiles({ 'meta.jecs': '', 'inner.zip': '' })).rejects.toThrow(/has no \.logicworld.*inner\.zip/);
    const newer = Buffer.from(WORLD).fill(8, 16, 17);
    await expect(openFiles({ 'meta.jecs': '', 'W/data.logicworld': newer })).rejects.toThrow(
      'W/data.logicworld: The save has format version 8',
    );
  });
});

test.each([
  ['meta.succ', 'Title: """\n  open', 'line 1 opens a text', { title: 'World', tags: [] }],
  ['meta.succ', 'x'.repeat(2 ** 20 + 1), 'it is too large', { title: 'World' }],
  ['images/thumbnail.png', '<svg/>', 'it is not a PNG image', { thumbnail: undefined }],
  ['ExtraData/MHG.SimulationSpeed.succ', 'Data: -4', '-4 is out of range', { world: { ticksPerSecond: undefined } }],
  ['ExtraData/MHG.SimulationPaused.succ', '', 'true or false is missing', { world: { paused: false } }],
  ['ExtraData/MHG.WorldTypeData.succ', 'Data:\n ColorA: red', '"red" is not', { world: { floor: undefined } }],
  [
    `${PALETTES}/Configuration0.succ`,
    listFile('000000'),
    'it has 1 colours, where 2',
    { world: { palettes: { 1: [{ configuration: 12 }, { colors: displayPalette(1, 0) }] } } },
  ],
])('a damaged %s costs only a warning', async (path, contents, cause, result) => {
  expect(await open(inFolder('World', { ...WORLD_FOLDER, [path]: contents }))).toMatchObject({
    ...result,
    warnings: [expect.stringContaining(`${path} was ignored: ${cause}`)],
  });
});

test('a flood of palettes is cut off, and the rest is read', async () => {
  const flood = Array.from({ length: 2500 }, (_, index) => [`${PALETTES}/Configuration${index + 100}.succ`, '']);
  expect(await open({ ...Object.fromEntries(flood), ...WORLD_FOLDER })).toMatchObject({
    title: THE_WORLD.title,
    world: { paused: true, palettes: { 1: expect.arrayContaining([THE_WORLD.world.palettes[1][0]]) } },
    warnings: ['510 side files were ignored: the limit is 2,000.'],
  });
});

test("displays use the world's palettes, and the first in its order for any that it does not list", async () => {
  const { palettes } = (await open(WORLD_FOLDER)).world;
  expect([0, 12, 3, 99].map((index) => displayPalette(1, index, palettes)[1])).toEqual([
    0xffffff, 0xabcdef, 0xabcdef, 0xabcdef,
  ]);
  expect(displayPalette(2, 0, palettes)).toEqual(displayPalette(2, 0));
});

test('a lone file is known by its contents, and titled by its name', async () => {
  const netlist = '# A wire\nINPUT(a)\nOUTPUT(a)';
  expect(await open({ 'My adder.zip': SUBASSEMBLY })).toMatchObject({ title: 'My adder', world: { paused: false } });
  expect(await open({ 'data.partialworld': SUBASSEMBLY })).toMatchObject({ title: '' });
  expect(await openZip({ 'data.partialworld': SUBASSEMBLY })).toMatchObject({ title: 'Shared' });
  expect((await open({ '': netlist })).ports.inputs.size).toBe(1);
  expect(await openZip({ 'wire.BENCH': netlist })).toMatchObject({ title: 'wire', ports: expect.anything() });
});

describe('player names', () => {
  test('are not worth uploading, and are never read', async () => {
    const skipped = ['players/Wilhelmina.succ', 'players/meta.succ', 'ExtraData/SomeMod.Homes.succ'];
    expect(Object.keys(WORLD_FOLDER).filter((path) => !isBoardPath(`World/${path}`))).toEqual(skipped);
    expect(['W\\Players\\data.jecs', 'W/players/data', 'W/players/x.bench', 'W/data.zip'].filter(isBoardPath)).toEqual(
      [],
    );
    const read = [];
    const noting = (file) => ({ ...file, read: () => read.push(file.path) && file.read() });
    await openBoard(dropped(WORLD_FOLDER).map(noting));
    expect(Object.keys(WORLD_FOLDER).filter((path) => !read.includes(path))).toEqual(skipped);
  });

  test('are not packed, and nor are the folders above the save', async () => {
    const { bytes } = packBoard(await openZip(inFolder('Users/Wilhelmina/World', WORLD_FOLDER)));
    const entries = Object.entries(unzipSync(bytes));
    expect(entries).toHaveLength(Object.keys(WORLD_FOLDER).length - 3);
    for (const [path, contents] of entries) {
      expect(path + Buffer.from(contents)).not.toContain('Wilhelmina');
      expect(Buffer.from(contents)).toEqual(Buffer.from(WORLD_FOLDER[path.replace('Café 1/', '')]));
    }
  });
});

describe('packing', () => {
  test('leaves a lone save unchanged, in an old format too', async () => {
    const old = asOlderFormat(SUBASSEMBLY, 5);
    const { bytes, extension } = packBoard(await openZip({ 'a.partialworld': old, 'notes.txt': 'x' }));
    expect([Buffer.from(bytes), extension]).toEqual([old, 'partialworld']);
  });

  test("gives a zip with the game's spelling, which opens and packs the same again", async () => {
    const packed = packBoard(await open(mapPaths((path) => path.toUpperCase())));
    expect(packed).toEqual(packBoard(await open(WORLD_FOLDER)));
    const again = await open({ '': packed.bytes });
    expect(again).toMatchObject(THE_WORLD);
    expect(packBoard(again)).toEqual(packed);
  });

  test.each(['../../up', 'players', '__MACOSX', 'NUL', '???'])('keeps the title %j out of the paths', async (title) => {
    const { bytes } = packBoard(await open({ 'data.partialworld': SUBASSEMBLY, 'meta.jecs': `Title: ${title}` }));
    expect(Object.keys(unzipSync(bytes))[0]).toMatch(/^(up|Board|MACOSX)\/data\.partialworld$/);
    expect(await open({ '': bytes })).toMatchObject({ title });
  });
});

describe.skipIf(!hasCorpus)('real folders', () => {
  const realFolder = (name) =>
    Object.fromEntries(
      readdirSync(corpusPath('boards', name), { recursive: true })
        .filter((path) => statSync(corpusPath('boards', name, path)).isFile())
        .map((path) => [path, readFileSync(corpusPath('boards', name, path))]),
    );

  test.each(['bootloader', 'bus', 'modem-card'])('%s keeps every file when packed', async (name) => {
    const opened = await openZip(realFolder(name));
    expect(opened).toMatchObject({ title: expect.stringMatching(/^LWCPU4-/), tags: [], warnings: [] });
    expect(Object.keys(unzipSync(packBoard(opened).bytes))).toHaveLength(Object.keys(realFolder(name)).length);
  });

  test.each([
    ['a', 'Creations', 10_000, 0x2b2b2b, 0xffffff],
    ['b', 'Main World', 2, 0x268a01, 0xffe302],
  ])('world %s gives its settings', async (name, title, ticksPerSecond, colorB, firstLamp) => {
    const opened = await open({ ...realFolder(`world-side-files/${name}`), 'data.logicworld': WORLD });
    expect(opened).toMatchObject({
      title,
      description: '',
      warnings: [],
      world: { ticksPerSecond, floor: { colorB } },
    });
    expect(displayPalette(1, 0, opened.world.palettes)[1]).toBe(firstLamp);
  });
});
