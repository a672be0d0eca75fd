// `npm run bench [-- NAME...]` runs each benchmark beside its peer and prints the ratios.
import { availableParallelism, cpus } from 'node:os';
import { messageOf } from '@/platform/refusal';
import type { Row } from './row';

const BENCHMARKS = [
  'traffic',
  'dashboard',
  'spikes',
  'tickets',
  'capacity',
  'circuit',
  'circuit-browser',
  'board-load',
  'script',
  'rewind',
  'truth-table',
  'sampler',
];

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const ratio = (ours: number, theirs: number) => `${(ours / theirs).toFixed(ours < theirs ? 2 : 1)}×`;

function printTable(rows: Row[]): void {
  if (rows.length === 0) return;
  console.log('| Workload | Unit | Backplane | Peer | Its figure | Ratio |\n|---|---|--:|---|--:|--:|');
  for (const { workload, unit, peer, ours, theirs } of rows) {
    const cells = [workload, unit, figure.format(ours), peer, figure.format(theirs), ratio(ours, theirs)];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  try {
    if (!BENCHMARKS.includes(name)) throw new Error(`No such benchmark. Choose from ${BENCHMARKS.join(', ')}.`);
    const benchmark: { run(): Promise<Row[]> } = await import(`./${name}.ts`);
    printTable(await benchmark.run());
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
