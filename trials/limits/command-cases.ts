import { MEGABYTE } from './capped-portal';
import { midiOf, saveClaiming, times, zipClaiming } from './oversized';

const script = (source) => [['script', 'run', 'a.lsx', '1'], () => ({ 'a.lsx': source })];
const sfz = (files) => [['sfz', 'info', 'a.sfz'], files];
const board = (name, bytes) => [['board', 'info', name], () => ({ [name]: bytes() })];
const song = (bytes) => [['board', 'from-midi', 'a.mid', 'out.partialworld'], () => ({ 'a.mid': bytes() })];

const netlist = (gates) => `INPUT(g0)\nOUTPUT(g1)\n${times(gates, (n) => `g${n + 1} = NOT(g${n})`).join('\n')}`;

/** What is tried, what the refusal says, the command's arguments, and the files that it is run beside. */
export const COMMAND_CASES = [
  ['many components', /2,000,000/, ...board('a.partialworld', () => saveClaiming('components', 2_000_001))],
  ['a zip that grows', /1,024 MB/, ...board('a.zip', () => zipClaiming(['data.partialworld'], 4000))],
  ['many gates', /300,000/, ...board('a.bench', () => netlist(300_001))],
  ['a long script', /200,000/, ...script(`// ${'a'.repeat(200_001)}`)],
  ['a deep script', /400/, ...script(`input a\noutput b\nwhen *\nb = ${'('.repeat(9000)}a${')'.repeat(9000)}\nend`)],
  ['a script that never ends', /5,000,000/, ...script('input a\noutput b\nwhen *\nwhile 1\nb = a\nend\nend')],
  ['many regions', /200,?000/, ...sfz(() => ({ 'a.sfz': '<region> sample=*sine\n'.repeat(200_001) }))],
  ['a long instrument', /64 M/, ...sfz(() => ({ 'a.sfz': Buffer.alloc(65 * MEGABYTE, '// a\n') }))],
  [
    'includes that multiply',
    /200,?000/,
    ...sfz(() =>
      Object.fromEntries(times(25, (n) => [`${n || 'a'}.sfz`, n < 24 ? `#include "${n + 1}.sfz"\n`.repeat(2) : ''])),
    ),
  ],
  ['a large song', /16 MB/, ...song(() => Buffer.alloc(17 * MEGABYTE))],
  ['many notes', /100,000/, ...song(() => midiOf(100_001, 1))],
  ['a long song', /60 minutes/, ...song(() => midiOf(8000, 96))],
];
