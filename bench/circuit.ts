import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Engine, startBackplane, startLogigator } from './circuit/engines';
import type { Netlist } from './circuit/netlist';
import { iscasCopies, latchMemory } from './circuit/workloads';
import type { Row } from './row';

const ROUNDS = 5;

/** `ticks` is one round, a whole number of the circuit's periods. */
const ISCAS_WORKLOADS = [
  { file: 'c880', periodTicks: 64, minGates: 900, ticks: 65_536 },
  { file: 'c6288', periodTicks: 256, minGates: 9_000, ticks: 16_384 },
  { file: 'c6288', periodTicks: 256, minGates: 90_000, ticks: 1_024 },
  { file: 's38417', periodTicks: 128, minGates: 0, ticks: 65_536 },
];
const MEMORY_GATES = [10_000, 100_000];
const MEMORY_TICKS = 262_144;

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  const corpus = process.env.BACKPLANE_CORPUS;
  for (const { file, periodTicks, minGates, ticks } of ISCAS_WORKLOADS) {
    if (!corpus) {
      console.error(`Skipped ${file}: set BACKPLANE_CORPUS to a folder that has netlists/${file}.bench.`);
      continue;
    }
    const text = await readFile(join(corpus, 'netlists', `${file}.bench`), 'utf8');
    rows.push(await besideLogigator(file, iscasCopies(text, periodTicks, minGates), ticks));
  }
  for (const gateCount of MEMORY_GATES) {
    rows.push(await besideLogigator('Mostly idle latch memory', latchMemory(gateCount, 'gates'), MEMORY_TICKS));
  }
  for (const gateCount of MEMORY_GATES) {
    const relays = latchMemory(gateCount, 'relays');
    const figures = race(startBackplane(relays), startBackplane(latchMemory(gateCount, 'gates')), MEMORY_TICKS);
    rows.push({ ...describe('Relay-read memory', relays), peer: 'Our gate-read memory', ...figures });
  }
  return rows;
}

function describe(name: string, { gates }: Netlist) {
  return { workload: `${name}, ${gates.length.toLocaleString('en')} gates`, unit: 'ticks a second' };
}

async function besideLogigator(name: string, netlist: Netlist, ticks: number): Promise<Row> {
  const [ours, theirs] = [startBackplane(netlist), await startLogigator(netlist)];
  const figures = race(ours, theirs, ticks);
  // Compared again part of the way into a period, while signals are still moving.
  for (const moreTicks of [0, 25]) {
    if (moreTicks > 0) for (const engine of [ours, theirs]) engine.run(moreTicks);
    if (Buffer.compare(ours.states(), theirs.states()) !== 0) throw new Error(`${name}: the final states differ.`);
  }
  return { ...describe(name, netlist), peer: 'Logigator 1.2.0', ...figures };
}

/** The engines take turns, and each is given its median round by CPU time, after one round to warm up. */
function race(ours: Engine, theirs: Engine, ticks: number): Pick<Row, 'ours' | 'theirs'> {
  const rate = (engine: Engine) => {
    const before = process.cpuUsage();
    engine.run(ticks);
    const { user, system } = process.cpuUsage(before);
    return ticks / ((user + system) / 1e6);
  };
  const rounds = Array.from({ length: ROUNDS + 1 }, () => ({ ours: rate(ours), theirs: rate(theirs) })).slice(1);
  const median = (side: 'ours' | 'theirs') => rounds.map((round) => round[side]).sort((a, b) => a - b)[ROUNDS >> 1]!;
  return { ours: median('ours'), theirs: median('theirs') };
}
