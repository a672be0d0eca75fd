import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildCounter } from '@/circuit/examples/counter';
import { loadBoard } from '@/circuit/parts/board';
import { valueAt } from '@/circuit/probes/numbers';
import { readVcd } from '@/circuit/probes/read-vcd.fixture';
import { bitOfNet } from '@/circuit/signals/nets.fixture';
import { formatPeg } from '@/circuit/signals/peg-address';
import { Simulator } from '@/circuit/sim/simulator';
import { runCommand } from '@/testing/command';

let folder;
const path = (name) => join(folder, name);
const run = (file, ...args) => runCommand(['board', 'run', path(file), '--json', ...args]);

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'backplane-probes-'));
  await writeFile(path('counter.partialworld'), buildCounter());
  await writeFile(path('and.bench'), 'INPUT(a0)\nINPUT(a1)\nOUTPUT(y)\ny = AND(a0, a1)');
});
afterAll(() => rm(folder, { recursive: true }));

test("another library reads back the simulator's value of every net in every tick", async () => {
  const board = loadBoard(buildCounter());
  const nets = [...new Set(board.pegNet)];
  const probes = nets.flatMap((net) => ['--probe', formatPeg(bitOfNet(board, net).peg)]);
  expect((await run('counter.partialworld', '--ticks', '250', '--vcd', path('counter.vcd'), ...probes)).code).toBe(0);
  const { variables, lastTick } = await readVcd(await readFile(path('counter.vcd'), 'utf8'));
  expect(lastTick).toBe(250);
  for (const simulator = new Simulator(board); simulator.tick <= lastTick; simulator.run(1)) {
    const states = simulator.netStates();
    expect(variables.map(({ at }) => at(simulator.tick)).join()).toBe(nets.map((net) => valueAt(states, [net])).join());
  }
});

test('--until stops in the tick in which it holds, and so does the file of the labelled signals', async () => {
  const { inputs } = JSON.parse((await runCommand(['board', 'info', path('and.bench'), '--json'])).stdout);
  const sets = ['--set', `${inputs[0].address}=on@0`, '--set', `${inputs[1].address}=on@1000000000`];
  const { stdout } = await run(
    'and.bench',
    '--ticks',
    '2000000000',
    '--until',
    'Y rises',
    '--vcd',
    path('and.vcd'),
    ...sets,
  );
  expect(JSON.parse(stdout).tick).toBe(1_000_000_001);
  const { variables, lastTick } = await readVcd(await readFile(path('and.vcd'), 'utf8'));
  expect(Object.fromEntries(variables.map(({ name, at }) => [name, [0, 1e9, lastTick].map(at)]))).toEqual({
    'a[1:0]': [1n, 3n, 3n],
    y: [0n, 0n, 1n],
  });
});

test('a condition that holds too late fails, with the state of the last tick', async () => {
  const { code, stdout, stderr } = await run('counter.partialworld', '--ticks', '9', '--until', 'tick = 10');
  expect([code, JSON.parse(stdout).tick, stderr.trim()]).toEqual([1, 9, 'The condition did not hold in 9 ticks.']);
});

test.each([
  [['--probe', 'z'], 'no signal or peg is named "z"'],
  [['--until', 'y and a = 4'], '--until, column 7: 4 does not fit in 2 bits.'],
])('%j is refused, and nothing is written', async (args, message) => {
  const result = await run('and.bench', '--ticks', '1', '--vcd', path('never.vcd'), ...args);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect((await readdir(folder)).filter((name) => name.startsWith('never'))).toEqual([]);
});
