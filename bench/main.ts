// `npm run bench [-- NAME...]` runs each benchmark beside its peer and prints the ratios.
// `interfaces=PATTERN` times only the pages, routes and commands whose names match.
import { availableParallelism, cpus } from 'node:os';
import { messageOf } from '@/platform/refusal';
import { figure, type Row } from './row';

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
  'interfaces',
];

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
for (const choice of chosen) {
  const [name = '', filter] = choice.split(/=(.*)/);
  console.log(`\n## ${name}\n`);
  try {
    if (!BENCHMARKS.includes(name)) throw new Error(`No such benchmark. Choose from ${BENCHMARKS.join(', ')}.`);
    const benchmark: { run(filter?: string): Promise<Row[]> } = await import(`./${name}.ts`);
    printTable(await benchmark.run(filter));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
