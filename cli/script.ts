import type { Command } from 'commander';

const FILE_ARGUMENT = ['<file>', 'a .lsx file of any dialect'] as const;

export function register(program: Command): void {
  const script = program.command('script').description('test and run LogicScript');
  script
    .command('test')
    .description("run a script's own @test blocks")
    .argument(...FILE_ARGUMENT)
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('./script-actions')).testScript(file, options));
  script
    .command('run')
    .description('update a script once for each string of input bits, and print its outputs')
    .argument(...FILE_ARGUMENT)
    .argument('<bits...>', 'a 0 or 1 for each input, first pin first')
    .option('--outputs <n>', 'how many outputs a script of the first dialect has (default: as many as it uses)')
    .option('--json', 'print JSON')
    .action(async (file, bits, options) => (await import('./script-actions')).runScript(file, bits, options));
}
