import { BoardBuilder } from '@/circuit/examples/board-builder';
import { MEGABYTE } from './capped-portal';
import { midiOf, saveClaiming, times, zipClaiming } from './oversized';

const script = (source) => [['script', 'run', 'a.lsx', '1'], () => ({ 'a.lsx': source })];
const sfz = (files) => [['sfz', 'info', 'a.sfz'], files];
const board = (name, bytes) => [['board', 'info', name], () => ({ [name]: bytes() })];
const song = (bytes) => [['board', 'from-midi', 'a.mid', 'out.partialworld'], () => ({ 'a.mid': bytes() })];

const netlist = (gates) => `INPUT(g0)\nOUTPUT(g1)\n${times(gates, (n) => `g${n + 1} = NOT(g${n})`).join('\n')}`;

const ports = (kind, count, stem) => times(count, (n) => `${kind}(${stem}${n})\n`).join('');
const copies = (count, of) => times(count, (n) => `${ports('OUTPUT', 1, `q${n}_`)}q${n}_0 = ${of}\n`).join('');
const onNetlist = (text, verb, ...more) => [['board', verb, 'a.bench', ...more], () => ({ 'a.bench': text() })];
const dataSet = (text, csv) => [['board', 'test', 'a.bench', 'a.csv'], () => ({ 'a.bench': text(), 'a.csv': csv() })];
const region = (opcodes) => sfz(() => ({ 'a.sfz': `<region> sample=*sine ${opcodes}` }));

function saveOfWideGates(count, inputs) {
  const builder = new BoardBuilder(4, 4);
  for (let left = count; left > 0; left--) builder.add('Mod.Wide', 0, 0, { inputs });
  return builder.toBytes();
}

function saveOfTrills(singers) {
  const builder = new BoardBuilder(4, 4);
  const clock = builder.add('Inverter', 0, 0);
  builder.wire(clock.output, clock.input(), ...times(singers, () => builder.add('Singer', 2, 2).input()));
  return builder.toBytes();
}

/** What is tried, what the refusal says, the command's arguments, and the files that it is run beside. */
export const COMMAND_CASES = [
  ['many components', /2,000,000/, ...board('a.partialworld', () => saveClaiming('components', 2_000_001))],
  ['many mods', /10,000/, ...board('a.partialworld', () => saveClaiming('mods', 10_001))],
  ['many types of part', /65,536/, ...board('a.partialworld', () => saveClaiming('types', 65_537))],
  ['a long type id', /1,000/, ...board('a.partialworld', () => saveClaiming('nameBytes', 1001))],
  [
    'a recording of many notes',
    /1,000,000 notes/,
    ['board', 'record', 'a.partialworld', 'out.wav', '--ticks', '100000'],
    () => ({ 'a.partialworld': saveOfTrills(30) }),
  ],
  ['a zip that grows', /1,024 MB/, ...board('a.zip', () => zipClaiming(['data.partialworld'], 4000))],
  ['many gates', /300,000/, ...board('a.bench', () => netlist(300_001))],
  ['a wide part', /65,536/, ...board('a.partialworld', () => saveOfWideGates(1, 65_537))],
  ['many pegs', /10,000,000/, ...board('a.partialworld', () => saveOfWideGates(153, 65_536))],
  ['a large netlist', /32 MB/, ...board('a.bench', () => netlist(1) + '\n'.repeat(32 * MEGABYTE))],
  [
    'many connections',
    /700,000/,
    ...board('a.bench', () => `INPUT(a)\n${copies(701, `AND(${times(1000, () => 'a')})`)}`),
  ],
  ['many outputs', /30,000 outputs/, ...board('a.bench', () => ports('OUTPUT', 30_001, 'q'))],
  ['a long name', /1,000 characters/, ...board('a.bench', () => ports('INPUT', 1, 'a'.repeat(1000)))],
  ['many ticks', /9,?000,?000,?000,?000,?000/, ...onNetlist(() => netlist(1), 'run', '--ticks', '9000000000000001')],
  [
    'a long condition',
    /10,?000/,
    ...onNetlist(() => netlist(1), 'run', '--ticks', '1', '--until', `${'g1 or '.repeat(2000)}g1`),
  ],
  [
    'many probed bits',
    /4,096/,
    ...onNetlist(() => `INPUT(a)\n${copies(4097, 'NOT(a)')}`, 'run', '--ticks', '1', '--vcd', 'out.vcd'),
  ],
  [
    'a large data set',
    /64 MB/,
    ...dataSet(
      () => netlist(1),
      () => Buffer.alloc(65 * MEGABYTE, '0,1\n'),
    ),
  ],
  [
    'many bits in a data set',
    /134,217,728/,
    ...dataSet(
      () => `${ports('INPUT', 1000, 'a')}${copies(1, 'NOT(a0)')}`,
      () => `a\n${'0\n'.repeat(135_000)}`,
    ),
  ],
  [
    'a large truth table',
    /1024 output bits/,
    ...onNetlist(() => `${ports('INPUT', 20, 'a')}${copies(1025, 'NOT(a0)')}`, 'table'),
  ],
  ['a long recording', /61 minutes/, ...onNetlist(() => netlist(1), 'record', 'out.wav', '--ticks', '10000000')],
  ['many variables', /5,000 variables/, ...script(times(5001, (n) => `reg r${n}\n`).join(''))],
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
  ['many modulators', /16/, ...region(times(17, (n) => `lfo${n + 1}_freq=1`).join(' '))],
  ['many uses of controllers', /128/, ...region(times(100, (n) => `volume_oncc${n}=1 pan_oncc${n}=1`).join(' '))],
  ['a large song', /16 MB/, ...song(() => Buffer.alloc(17 * MEGABYTE))],
  ['many notes', /100,000/, ...song(() => midiOf(100_001, 1))],
  ['a long song', /60 minutes/, ...song(() => midiOf(8000, 96))],
];
