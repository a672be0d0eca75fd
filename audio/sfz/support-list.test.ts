// docs/sfz-opcodes.md is written from the opcode table: npx vitest run audio/sfz/support-list -u
import { expect, test } from 'vitest';
import { CONTROLLER, isController } from './controller-numbers';
import { MODULATOR_TABLES, TARGETS } from './modulator-opcodes';
import { CONDITIONS, OPCODES, SILENT_OPCODES, UNSET } from './opcodes';
import { RANGE_PREFIXES } from './region-opcodes';

const code = (names) => names.map((name) => `\`${name}\``).join(', ');
const table = (columns, rows) =>
  [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const opcodeTable = (rows) =>
  table(
    ['Opcode', 'Default', 'Range', 'Aliases', 'Controllers'],
    rows.map(([name, row]) => [
      code([name]),
      row.default === UNSET ? 'none' : (row.words?.[row.default] ?? row.default),
      row.words?.join(', ') ?? `${row.min} to ${row.max}${row.isKey ? ', or a note name' : ''}`,
      code(row.aliases ?? []),
      row.controllable ? 'yes' : '',
    ]),
  );

const modulatorRows = Object.entries(MODULATOR_TABLES).flatMap(([kind, { rows, lists }]) => [
  ...Object.entries(rows).map(([name, row]) => [name === 'value' ? `${kind}N` : `${kind}N_${name}`, row]),
  ...lists.flatMap((list) =>
    Object.entries(list.rows).map(([name, row]) => [
      `${kind}N_${name}{${list.first}..${list.first + list.count - 1}}`,
      row,
    ]),
  ),
]);

const RANGE_USES = {
  controllerRanges: 'The region plays only within the range',
  triggers: 'A move within the range starts the region',
  fadesIn: 'Fades the region in',
  fadesOut: 'Fades the region out',
};

const page = `# SFZ opcodes

Every opcode that [the sampler](sampler.md) plays. This page is generated from its opcode table, by
\`npx vitest run audio/sfz/support-list -u\`. Units are the format's: seconds, frames, cents, dB, percent and hertz.
A value outside its range is moved into it, with a warning.

An opcode X marked under Controllers also takes \`X_onccN\` (or \`X_ccN\`, \`XccN\`), \`X_curveccN\`, \`X_smoothccN\`, \`X_stepccN\`,
\`X_chanaft\` and \`X_polyaft\`, and velocity as in \`ampeg_vel2attack\`.

## Regions

Besides these, \`sample\`, \`key\` and \`amp_velcurve_N\`.

${opcodeTable(Object.entries(OPCODES))}

## Modulators

${opcodeTable(modulatorRows)}

\`lfoN_\`, \`egN_\` or \`varN_\` before one of these gives the depth by which the modulator moves it. \`ampeg\` is for \`egN\` alone, and
\`freq_lfo\` ends in the number of the LFO that is moved.

${opcodeTable(Object.entries(TARGETS))}

## Controller ranges

Each also has a form with \`hdcc\`, in which a controller runs from 0 to 1.

${table(
  ['Opcodes', 'Use'],
  [...RANGE_PREFIXES].map(([prefix, list]) => [code([`${prefix}loccN`, `${prefix}hiccN`]), RANGE_USES[list]]),
)}

${table(
  ['Condition', 'Range'],
  Object.entries(CONDITIONS).map(([name, { min, max }]) => [code([`lo${name}`, `hi${name}`]), `${min} to ${max}`]),
)}

N is from 0 to 127, from 161 to 511, or an extended controller:

${table(
  ['N', 'Holds'],
  Object.entries(CONTROLLER)
    .filter(([, number]) => number >= 128 && isController(number))
    .map(([name, number]) => [number, name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)]),
)}

## Other headers

\`<control>\` takes \`default_path\`, \`note_offset\`, \`octave_offset\`, \`set_ccN\` and \`set_hdccN\`. \`<curve>\` takes \`curve_index\` and \`vN\`.

## Without effect

These change no sound by their definition, and are accepted: ${code(SILENT_OPCODES)}.
`;

test('the support list in the docs is that of the opcode table', async () => {
  await expect(page).toMatchFileSnapshot('../../docs/sfz-opcodes.md');
});
