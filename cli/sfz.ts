import type { Command } from 'commander';

const ROOT_OPTION = [
  '--root <folder>',
  "the folder that includes and samples may not leave (default: two above the SFZ file's own)",
] as const;

export function register(program: Command): void {
  const sfz = program.command('sfz').description('inspect and play SFZ instruments');
  sfz
    .command('info')
    .description("parse an instrument, and list its warnings and the opcodes that we don't play")
    .argument('<file.sfz>')
    .option(...ROOT_OPTION)
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('./sfz-actions')).printInfo(file, options));
  sfz
    .command('render')
    .description('play a MIDI file on an instrument, into a 48 kHz stereo 32-bit float WAV file')
    .argument('<file.sfz>')
    .argument('<song.mid>')
    .argument('<out.wav>')
    .option(...ROOT_OPTION)
    .option('--json', 'print JSON')
    .action(async (file, song, out, options) => (await import('./sfz-actions')).render(file, song, out, options));
}
