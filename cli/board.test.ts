import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { WORLD, WORLD_FOLDER, zipOf } from '@/circuit/open/board-folder.fixture';
import { asOlderFormat } from '@/circuit/save/older-format.fixture';
import { runCommand } from '@/testing/command';

const builder = new BoardBuilder(4, 1);
const lever = builder.add('Switch', 0, 0);
const inverter = builder.add('Inverter', 1, 0, { on: true });
builder.add('SomeMod.Chip', 2, 0);
builder.wire(lever.output, inverter.input());
const bytes = builder.toBytes();
const ids = builder.toSave().pegStateId;
const [switchId, inputId, outputId] = [lever.output, inverter.input(), inverter.output].map((peg) => ids[peg]);

let folder;
let file;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'backplane-board-'));
  file = join(folder, 'data.partialworld');
  await writeFile(file, bytes);
});
afterAll(() => rm(folder, { recursive: true }));

const run = async (...args) => {
  const { stdout } = await runCommand(['board', 'run', file, '--json', ...args]);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
};

test('info counts the placed types and names the unknown ones', async () => {
  expect(JSON.parse((await runCommand(['board', 'info', file, '--json'])).stdout)).toMatchObject({
    formatVersion: 7,
    components: 4,
    wires: 1,
    types: { 'MHG.CircuitBoard': 1, 'MHG.Switch': 1, 'MHG.Inverter': 1, 'SomeMod.Chip': 1 },
    unknownTypes: ['SomeMod.Chip'],
  });
});

test('a set switch has its value in that tick, and a gate follows in the next', async () => {
  expect(await run('--ticks', '4', '--every', '1', '--set', '2=off@4', '--set', '2=on@2')).toEqual([
    { tick: 1, on: [outputId] },
    { tick: 2, on: [inputId, switchId, outputId] },
    { tick: 3, on: [inputId, switchId] },
    { tick: 4, on: [] },
  ]);
  expect(await run('--ticks', '1', '--set', '2=on@0')).toEqual([{ tick: 1, on: [inputId, switchId] }]);
});

test('run prints every kth tick, or else the last', async () => {
  expect((await run('--ticks', '10', '--every', '4')).map(({ tick }) => tick)).toEqual([4, 8]);
  expect(await run('--ticks', '1000000000000')).toEqual([{ tick: 1e12, on: [outputId] }]);
});

test('convert turns an old save into format 7, in place too', async () => {
  const old = join(folder, 'old.partialworld');
  await writeFile(old, asOlderFormat(bytes, 5));
  expect((await runCommand(['board', 'convert', old, old])).code).toBe(0);
  expect(new Uint8Array(await readFile(old))).toEqual(bytes);
});

const printed = async (...args) => JSON.parse((await runCommand(['board', ...args, '--json'])).stdout);

test('a folder and its zip give the same, and warn of a damaged side file on standard error', async () => {
  const files = { ...WORLD_FOLDER, 'ExtraData/MHG.SimulationPaused.succ': 'Data: maybe' };
  const [world, zip, out] = ['world', 'world.zip', 'out'].map((name) => join(folder, name));
  await writeFile(zip, zipOf(files));
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(world, path)), { recursive: true });
    await writeFile(join(world, path), contents);
  }
  for (const path of [world, zip]) {
    const { stdout, stderr } = await runCommand(['board', 'info', path, '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'world', components: 3, title: 'Café #1', ticksPerSecond: 2.5 });
    expect(stderr).toContain('"maybe" is not true or false');
  }
  await printed('convert', world, `${out}.zip`);
  expect(await readFile(`${out}.zip`, 'latin1')).toMatch(/^PK(?!.*players).*meta\.succ/s);
  await printed('convert', `${out}.zip`, out);
  expect(new Uint8Array(await readFile(out))).toEqual(WORLD);
});

test("info gives what run needs to work a netlist's inputs and read its outputs", async () => {
  const netlist = join(folder, 'nand.bench');
  await writeFile(netlist, 'INPUT(a)\nINPUT(b)\nOUTPUT(y)\ny = NAND(a, b)');
  const { inputs, outputs } = await printed('info', netlist);
  expect([...inputs, ...outputs].map(({ name }) => name)).toEqual(['a', 'b', 'y']);
  const sets = inputs.flatMap(({ address }) => ['--set', `${address}=on@2`]);
  expect((await printed('run', netlist, '--ticks', '3', ...sets)).on).toContain(outputs[0].stateId);
  expect((await printed('run', netlist, '--ticks', '4', ...sets)).on).not.toContain(outputs[0].stateId);
});

test('a cut file is refused, and nothing is written', async () => {
  const cut = join(folder, 'cut.partialworld');
  await writeFile(cut, bytes.subarray(0, 100));
  const result = await runCommand(['board', 'convert', cut, join(folder, 'never')]);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('cut short') });
  expect((await readdir(folder)).filter((name) => name.startsWith('never'))).toEqual([]);
});

test.each([
  [['--ticks', 'many'], '--ticks must be a whole number'],
  [['--ticks', '9000000000000001'], '--ticks can be at most 9000000000000000'],
  [['--ticks', '1', '--set', '2=on'], 'ADDRESS=on@TICK'],
  [['--ticks', '1', '--set', '99=on@1'], 'no component has address 99'],
  [['--ticks', '1', '--set', '3=on@1'], 'MHG.Inverter, not a switch'],
])('run %j is refused', async (args, message) => {
  const result = await runCommand(['board', 'run', file, ...args]);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});
