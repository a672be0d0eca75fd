import { expect, test } from 'vitest';
import { compileScript } from './compile';
import { ANNOUNCEMENT_SAMPLE, EXAMPLE_SCRIPTS } from './examples';
import { Machine } from './machine';
import { parseScript } from './parse-script';
import { runTests } from './run-tests';

function outputsOf(source, rows, outputs?) {
  const machine = new Machine(compileScript(parseScript(source, { inputs: rows[0].length, outputs })), rows.length);
  for (const [row, bits] of rows.entries()) machine.setPegs(bits, row);
  machine.update(rows.length);
  return machine.fault?.message ?? rows.map((_, row) => machine.outputPegs(row)).join(' ');
}

function printedBy(source) {
  const machine = new Machine(compileScript(parseScript(source)));
  machine.update();
  return machine.takePrinted();
}

const failuresOf = (source) => runTests(compileScript(parseScript(source))).map(({ failure }) => failure?.message);

test.each([
  [ANNOUNCEMENT_SAMPLE, '0101 1010 0000', '0000 1110 1110'],
  ['when in = (1, 0, in[1], 1)\nout[0] = 1\nend', '1011 1001', '0 1'],
  ["when in = 12'\nout = 01\nend", '0011 1100', '00 01'],
  ["when (in[2], in[1]) = 3'\nout[1] = in[0]\nend", '1100 1110', '00 01'],
  ["once\nmem = 10\nend\nany\nmem = trunc(mem + 1, 2')\nout = mem\nend", '0 0 0', '11 00 01'],
  ["any\nif in[0] + in[1] + in[2] >= 2'\nout = 1\nelse\nout = 0\nend\nend", '101 001', '1 0'],
  ['any\nout = (and(in), or(in), and(in[0], !in[1]))\nend', '11 10 00', '110 011 000'],
  ["any\nn = 0\nfor i to 3'\nn = n + in[i]\nend\nout[0..2] = n\nend", '111 010', '11 01'],
])('the first dialect runs %j', (source, rows, expected) => {
  expect(parseScript(source).dialect).toBe('first');
  expect(outputsOf(source, rows.split(' '))).toBe(expected);
});

test('in the later dialects the first pin is the lowest bit, and a register of no width fits any output', () => {
  const latch =
    "input'2 in\noutput out\nreg mem\nwhen in[1]\n mem = 0\nend\nwhen in[0]\n mem = 1\nend\nassign out = mem";
  expect(outputsOf(latch, ['10', '00', '01'])).toBe('1 1 0');
  expect(Object.values(EXAMPLE_SCRIPTS).map((source) => parseScript(source).dialect)).toEqual([
    'current',
    'current',
    'released',
    'first',
  ]);
});

test.each(
  Object.entries({
    '2 + 3 * 4': 20,
    '1 | 2 & 2': 2,
    '2 ** 1 ^ 2': 8,
    '2 * 3 % 4 << 1 == 4': 1,
    '0 ? 1 :\n 0 ? 2 : 3': 3,
    '!0011b': 12,
    '1 - 10': 7,
    '1101b{0, 2}': 1,
    '1101b{>0, 2}': 3,
    "(0xFF)'4 + len(000b * 11b)": 20,
    '4 && 2 || 0': 1,
  }),
)('%j is %i', (text, value) => expect(printedBy(`startup\n@print ${text}\nend`)).toEqual([String(value)]));

test('@print writes locals in three bases, and a flood is cut short', () => {
  expect(printedBy('startup\nlocal $n\'6 = 26\n@print "$n: $n:b $n:x $"\nend')).toEqual(['26: 011010 1A $']);
  expect(printedBy('startup\nfor $i to 99999\n@print $i\nend\nend').slice(-2)).toEqual([
    '4094',
    '… and more, which did not fit',
  ]);
});

test('tests start afresh, keep inputs between steps, repeat, and name the step that fails', () => {
  expect(failuresOf(EXAMPLE_SCRIPTS.counter + EXAMPLE_SCRIPTS.decimal)).toEqual([undefined, undefined, undefined]);
  const source =
    "input'4 step[2]\noutput'8 n\nreg'8 r\nwhen *\nr '= r + step[1]; n = r\nend\n@test (\nstep(0, 2) =>,\n+2,\n=> n(len(step)),\n=> n(9)\n)";
  expect(failuresOf(source)).toEqual(['Line 11, column 1: n is 10, but should be 9.']);
  const slow = compileScript(parseScript('when *\nfor $i to 100000\nend\nend\n@test (=>, +1000000)'));
  expect(runTests(slow, 1_000_000)[0].failure.reason).toMatch('take too long');
});

test.each([
  ['loops that stop the part', 'input a\nwhen a\nwhile 1\nend\nend', '@test (=>, a(1) =>)\n'.repeat(3)],
  ['printed text', `when *\nfor $i to 99\n@print "${'x'.repeat(999)}"\nend\nend`, '@test (=>)\n'.repeat(3)],
  ['repeated inputs', 'input a[999]', `@test (a(${Array(999).fill(1)}) =>${', +1'.repeat(99)})`],
])('%s count towards the time of the tests', (_, script, tests) => {
  const results = runTests(compileScript(parseScript(`${script}\n${tests}`)), 6_000_000);
  expect(results.at(-1).failure.reason).toMatch('take too long');
});

test("a port's width is any constant expression", () => {
  expect(outputsOf("const n = 2\ninput'n a\noutput'n * 2 b\nassign b = a * a", ['11'])).toBe('1001');
});

test('a BOM, CRLF and tabs change neither a result nor the place of an error', () => {
  const asSaved = (source) => `\uFEFF${source.replaceAll('\n', ' \r\n').replaceAll('    ', '\t')}`;
  expect(failuresOf(asSaved(EXAMPLE_SCRIPTS.counter))).toEqual([undefined, undefined]);
  expect(outputsOf(asSaved(ANNOUNCEMENT_SAMPLE), ['1010'])).toBe('1110');
  expect(() => parseScript(asSaved('/* a\nb */ input a\noutput a'))).toThrow(
    'Line 3, column 8: a is already declared.',
  );
});

test.each([
  ["input'2 a\noutput'2 b\nassign b = a + 1", 'Line 3, column 12: This value needs 3 bits, but b has 2.'],
  ['input a\nassign a = 1', 'Line 2, column 8: a is an input'],
  ['output a\nassign a = !a', 'Line 2, column 13: a is an output'],
  ['output a\nwhen *\n  a = b\nend', 'Line 3, column 7: b is not declared.'],
  ['output a\nwhen *\n  a = 1', 'Line 2, column 1: This "when" has no "end".'],
  ['input a\nwhen a <= 1\nend', 'Line 2, column 8: This dialect has no <=.'],
  ["input'65 a", 'A width must be from 1 to 64, not 65.'],
  ["input'4 a\nconst c = a{3, 2}", 'Line 2, column 12: These bits are outside a value of 4 bits.'],
  ["reg'64 a[600000]", 'at most 4 MiB of registers'],
  ["input'64 a[65]", 'at most 4,096 input pegs'],
  ['when in = 101\nend', 'Line 1, column 9: This compares 4 bits with a pattern of 3.'],
  ['any\nout[0] = in[4]\nend', 'Line 2, column 12: These bits are outside'],
  [`startup\n@print "${'x'.repeat(1001)}"\nend`, 'Line 2, column 8: @print takes at most 1,000 characters.'],
  [`any\n${'while in; end\n'.repeat(501)}end`, 'Line 502, column 1: A script can have at most 500 loops'],
  [`reg r\nwhen *\n${'r = r / r\n'.repeat(10_001)}end`, 'Line 10003, column 7: A script can have at most 10,000'],
  [' '.repeat(200_001), 'at most 200,000 characters'],
])('mistake %# is named', (source, message) => expect(() => parseScript(source, { inputs: 4 })).toThrow(message));

test.each([
  (n) => `assign b '= ${'('.repeat(n)}a${')'.repeat(n)}`,
  (n) => `assign b '= ${'!'.repeat(n)}a`,
  (n) => `assign b '= a${' + a'.repeat(n)}`,
  (n) => `assign b '= ${'a ? 1 : '.repeat(n)}a`,
  (n) => `reg'1 v[1]\nassign b '= ${'v['.repeat(n)}a${']'.repeat(n)}`,
  (n) => `when *\n${'for $i to 1\n'.repeat(n)}b = a\n${'end\n'.repeat(n)}end`,
])('nesting %# runs up to the limit, and is refused past it', (nest) => {
  expect(outputsOf(`input a\noutput b\n${nest(396)}`, ['0'])).toBe('0');
  expect(() => parseScript(`input a\noutput b\n${nest(9000)}`)).toThrow('nested more than 400 deep');
});

test('among thousands of variables, each keeps its value, in loops too', () => {
  const lines = (line, length = 2400) => Array.from({ length }, (_, n) => line(n)).join('\n');
  const steps = lines((n) => `for $i to 2; r${n} '= r${n} + r${Math.max(0, n - 1)} + a; end`, 400);
  const source = `input a\noutput'8 b\n${lines((n) => `reg'8 r${n}`)}\nwhen *\n${steps}\nb = r399\nend`;
  const registers = new Uint8Array(400);
  const expected = [1, 0, 1].map((a) => {
    for (let turn = 0; turn < 800; turn++) registers[turn >> 1] += registers[Math.max(0, (turn >> 1) - 1)] + a;
    return [...registers[399].toString(2).padStart(8, '0')].reverse().join('');
  });
  expect(outputsOf(source, ['1', '0', '1'])).toBe(expected.join(' '));
});

test('a long chain of else if is no nesting', () => {
  const branches = Array.from({ length: 2048 }, (_, n) => `if a == ${n}\nb = ${n % 2}\n`).join('else ');
  expect(outputsOf(`input'11 a\noutput b\nwhen *\n${branches}end\nend`, ['11111111111'])).toBe('1');
});

test.each([
  ['b = 1 / a', 'Line 5, column 7: Division by zero.'],
  ['b = v[!a + 2]', 'Line 5, column 5: The index is outside v, which has 3 elements.'],
  ['while !a\nend', 'Line 5, column 1: This loop did not end within 5,000,000 steps.'],
])('%j stops the part', (statement, message) => {
  expect(outputsOf(`input a\noutput b\nreg'1 v[3]\nwhen *\n${statement}\nend`, ['1', '0'])).toBe(message);
});
