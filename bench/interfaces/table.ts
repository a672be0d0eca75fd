import { figure, median } from '@/bench/row';
import type { Timing, Timings } from './timings';

/** Of the later calls, or of the only one. */
const typicalMs = ({ milliseconds }: Timing) => median(milliseconds.length > 1 ? milliseconds.slice(1) : milliseconds);

function printTable(names: string[], usual: Timings, large: Timings, bytes: { heading: string; unit: number }): void {
  const rows = names.map((name) => ({ name, sizes: [usual, large].map(({ byName }) => byName.get(name)) }));
  if (rows.length === 0) return;
  const worstMs = ({ sizes }: (typeof rows)[number]) => Math.max(...sizes.map((one) => (one ? typicalMs(one) : 0)));
  console.log(
    `| Milliseconds | Usual, first | Usual, later | 10×, first | 10×, later | Ratio | ${bytes.heading} | At 10× |`,
  );
  console.log('|---|--:|--:|--:|--:|--:|--:|--:|');
  for (const { name, sizes } of rows.sort((a, b) => worstMs(b) - worstMs(a))) {
    const cell = (value?: number | false) => (value ? figure.format(value) : '');
    const times = sizes.flatMap((one) => [one?.milliseconds[0], one && one.milliseconds.length > 1 && typicalMs(one)]);
    const [before, after] = sizes;
    const ratio = before && after ? `${(typicalMs(after) / typicalMs(before)).toFixed(1)}×` : '';
    const amounts = sizes.map((one) => cell(one && one.bytes / bytes.unit));
    console.log(`| ${[`\`${name}\``, ...times.map(cell), ratio, ...amounts].join(' | ')} |`);
  }
  console.log();
}

/** One table each for pages, routes and commands, the slowest first. */
export function printTables(usual: Timings, large: Timings): void {
  const named = (pattern: RegExp) => [...usual.byName.keys()].filter((name) => pattern.test(name));
  printTable(named(/^page /), usual, large, { heading: 'Answer, kB', unit: 1e3 });
  printTable(named(/^[A-Z]+ /), usual, large, { heading: 'Answer, kB', unit: 1e3 });
  printTable(named(/^backplane /), usual, large, { heading: 'Peak MB', unit: 1e6 });
}
