import type { Command } from 'commander';
import { collect } from './repeated-option';

const FILE_ARGUMENT = ['<file>', 'a save, its folder, a zip of that, or a .bench netlist'] as const;

export function register(program: Command): void {
  const board = program.command('board').description('inspect, simulate and convert Logic World saves');
  board
    .command('info')
    .description('check a board, and count its components and wires')
    .argument(...FILE_ARGUMENT)
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('./board-info')).printInfo(file, options));
  board
    .command('run')
    .description('simulate a board, and print the state ids that are on')
    .argument(...FILE_ARGUMENT)
    .requiredOption('--ticks <n>', 'how many ticks to run')
    .option('--every <k>', 'print every kth tick, not only the last')
    .option('--set <address=on|off@tick>', 'set a switch, button or key from that tick on; may be repeated', collect)
    .option('--seed <s>', 'decides what Oracles answer', '0')
    .option('--script <type=file.lsx>', "run a mod's part with this script; may be repeated", collect)
    .option('--until <condition>', 'stop at the first tick in which this holds, such as "A > 9 and clock rises"')
    .option('--vcd <out>', 'write the probes of every tick to this VCD file')
    .option('--probe <name>', 'a signal or peg for --vcd, in place of all labelled signals; may be repeated', collect)
    .option('--json', 'print a line of JSON for each tick')
    .action(async (file, options) => (await import('./board-actions')).runBoard(file, options));
  board
    .command('convert')
    .description('write a board as a save of format 7')
    .argument('<in>', FILE_ARGUMENT[1])
    .argument('<out>', 'the file to write; a .zip also gets the side files, without player names')
    .option('--json', 'print JSON')
    .action(async (file, out, options) => (await import('./board-actions')).convert(file, out, options));
  board
    .command('record')
    .description("write a board's music as a WAV file")
    .argument(...FILE_ARGUMENT)
    .argument('<out>', 'the WAV file to write')
    .requiredOption('--ticks <n>', 'how many ticks to run')
    .option('--speed <n>', "ticks a second, in place of the board's own")
    .option('--set <address=on|off@tick>', 'set a switch, button or key from that tick on; may be repeated', collect)
    .option('--seed <s>', 'decides what Oracles answer', '0')
    .option('--script <type=file.lsx>', "run a mod's part with this script; may be repeated", collect)
    .option('--json', 'print JSON')
    .action(async (file, out, options) => (await import('./board-record')).record(file, out, options));
  board
    .command('from-midi')
    .description('build a subassembly that plays a MIDI file')
    .argument('<song>', 'a standard MIDI file')
    .argument('<out>', 'the .partialworld file to write, or a .zip of its folder')
    .option('--speed <n>', 'ticks a second, from 10 to 1000; 100 by default')
    .option('--json', 'print JSON')
    .action(async (song, out, options) => (await import('./board-from-midi')).fromMidi(song, out, options));
  const settling = (name: string) =>
    board
      .command(name)
      .argument(...FILE_ARGUMENT)
      .option('--seed <s>', 'decides what Oracles answer', '0')
      .option('--script <type=file.lsx>', "run a mod's part with this script; may be repeated", collect)
      .option('--max-ticks <n>', 'how many busy ticks a row may take to settle; 100000 by default');
  settling('test')
    .description('run a data set on a board, and exit with 1 if a row fails')
    .argument('<vectors>', 'a CSV file whose columns name inputs and outputs')
    .option('--json', 'print JSON')
    .action(async (file, vectors, options) => (await import('./board-test')).testBoard(file, vectors, options));
  settling('table')
    .description("print a board's truth table as CSV, for up to 20 input bits")
    .option('--inputs <names>', 'only these inputs, with commas; the others stay as saved')
    .option('--outputs <names>', 'only these outputs, with commas')
    .action(async (file, options) => (await import('./board-test')).printTable(file, options));
}
