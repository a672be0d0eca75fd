import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Row } from '@/bench/row';
import type { LogigatorBuild } from './logigator';
import type { Netlist } from './netlist';
import { iscasCopies, latchMemory, scannedCopies } from './workloads';

export const LOGIGATOR = 'Logigator 1.2.0';
const OUR_GATES = 'Backplane, with gates only';

/** Our netlist, and the same circuit as the peer runs it. */
export interface Contest {
  name: string;
  ours: Netlist;
  peer: typeof LOGIGATOR | typeof OUR_GATES;
  theirs: Netlist;
  /** A whole number of the circuit's periods. */
  roundTicks: number;
}

export type Rates = Pick<Row, 'ours' | 'theirs'>;

const ISCAS_WORKLOADS = [
  { file: 'c880', periodTicks: 64, minGates: 900, roundTicks: 65_536 },
  { file: 'c6288', periodTicks: 256, minGates: 9_000, roundTicks: 16_384 },
  { file: 'c6288', periodTicks: 256, minGates: 90_000, roundTicks: 1_024 },
  { file: 's38417', periodTicks: 128, minGates: 0, roundTicks: 65_536 },
];
const MEMORY_GATES = [10_000, 100_000];
const MEMORY_ROUND_TICKS = 262_144;

async function iscasContests(corpus: string): Promise<Contest[]> {
  const read = (file: string) => readFile(join(corpus, 'netlists', `${file}.bench`), 'utf8');
  const contests: Contest[] = [];
  for (const { file, periodTicks, minGates, roundTicks } of ISCAS_WORKLOADS) {
    const netlist = iscasCopies(await read(file), periodTicks, minGates);
    contests.push({ name: file, ours: netlist, peer: LOGIGATOR, theirs: netlist, roundTicks });
  }
  const multiplier = await read('c6288');
  const [ours, theirs] = [scannedCopies(multiplier, 256, 'all'), scannedCopies(multiplier, 256, 'gates')];
  for (const peer of [LOGIGATOR, OUR_GATES] as const) {
    contests.push({ name: 'c6288 with Relays and Delayers', ours, peer, theirs, roundTicks: 8_192 });
  }
  return contests;
}

function memoryContests(gateCount: number): Contest[] {
  const both = { theirs: latchMemory(gateCount, 'gates'), roundTicks: MEMORY_ROUND_TICKS };
  return [
    { name: 'Mostly idle latch memory', ours: both.theirs, peer: LOGIGATOR, ...both },
    { name: 'Relay-read memory', ours: latchMemory(gateCount, 'all'), peer: OUR_GATES, ...both },
  ];
}

export async function allContests(): Promise<Contest[]> {
  const corpus = process.env.BACKPLANE_CORPUS;
  if (!corpus) console.error('Skipped the ISCAS circuits: set BACKPLANE_CORPUS to a folder with netlists/*.bench.');
  return [...(corpus ? await iscasContests(corpus) : []), ...MEMORY_GATES.flatMap(memoryContests)];
}

export function rowOf({ name, ours, peer }: Contest, rates: Rates): Row {
  return {
    workload: `${name}, ${ours.gates.length.toLocaleString('en')} parts`,
    unit: 'ticks a second',
    peer,
    ...rates,
  };
}

export function assertSame(name: string, ours: number[], theirs: number[]): void {
  if (ours.join('') !== theirs.join('')) throw new Error(`${name}: the final states differ.`);
}

export async function readLogigator(): Promise<LogigatorBuild> {
  const require = createRequire(import.meta.url);
  const script = require.resolve('@logigator/logigator-simulation/webAssembly/dist/logigator-simulation.js');
  return { source: await readFile(script, 'utf8'), wasmBinary: await readFile(script.replace(/js$/, 'wasm')), require };
}
