import type { Command } from 'commander';

const FILE_ARGUMENT = ['<file>', 'a .partialworld or .logicworld save'] as const;
const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function register(program: Command): void {
  const board = program.command('board').description('Inspect, simulate and convert Logic World saves');
  board
    .command('info')
    .description('Check a save, and count its components and wires')
    .argument(...FILE_ARGUMENT)
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('./board-actions')).printInfo(file, options));
  board
    .command('run')
    .description('Simulate a save, and print the state ids that are on')
    .argument(...FILE_ARGUMENT)
    .requiredOption('--ticks <n>', 'how many ticks to run')
    .option('--every <k>', 'print every kth tick, not only the last')
    .option('--set <address=on|off@tick>', 'set a switch, button or key from that tick on; may be repeated', collect)
    .option('--seed <s>', 'decides what Oracles answer', '0')
    .option('--json', 'print a line of JSON for each tick')
    .action(async (file, options) => (await import('./board-actions')).runBoard(file, options));
  board
    .command('convert')
    .description('Write a save of format 5, 6 or 7 as format 7')
    .argument('<in>', FILE_ARGUMENT[1])
    .argument('<out>', 'the file to write')
    .option('--json', 'print JSON')
    .action(async (file, out, options) => (await import('./board-actions')).convert(file, out, options));
}
