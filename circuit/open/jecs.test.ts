import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBoolean, asNumber, field, parseJecs } from './jecs';

test.each([
  ['Key : spaced ', 'spaced'],
  ['KEY:', ''],
  ['Key: null', null],
  ['Key: "null"', 'null'],
  ['Key: "  padded "', '  padded '],
  ['Key: "', '"'],
  ['Key: a: b - c', 'a: b - c'],
  ['# first\n\nKey: C\\# # the language', 'C#'],
  ['Key: """ # text\r\n  one: 1\r\n\r\n  "  - two"\r\n  \\#3\r\n  """\r\nNext: 1', 'one: 1\n\n  - two\n#3'],
  ['Key:\n  - -1\n  # gap\n  -\n    - a\n  - """\n    b\n    """', ['-1', ['a'], 'b']],
  ['Key:\n    -\n        x: 1\nOther: 2', [new Map([['x', '1']])]],
])('reads %j', (source, value) => expect(field(parseJecs(source), 'Key')).toEqual(value));

test.each([
  ['A: 1\njust words', 'line 2 is neither'],
  ['A: 1\n  B: 2', 'line 2 does not fit'],
  ['A:\n  - 1\n  B: 2', 'line 3 does not fit'],
  ['\nA: """\n  text', 'line 2 opens a text that is never closed'],
  [Array.from({ length: 99 }, (_, depth) => `${' '.repeat(depth)}A:`).join('\n'), 'nested more than 64 deep'],
])('names the line of a fault (%#)', (source, cause) => expect(() => parseJecs(source)).toThrow(cause));

test('numbers and booleans are read in any locale and spelling', () => {
  expect(['80,20', '80.20', '-3', '1,5E+03', '10000'].map(asNumber)).toEqual([80.2, 80.2, -3, 1500, 10_000]);
  expect(['true', 'On', 'YES', 'y', 'False', 'off', 'no', 'n'].map((word) => +asBoolean(word)).join('')).toBe(
    '11110000',
  );
  for (const text of ['', '1.000,5', '0x10', 'NaN']) expect(() => asNumber(text)).toThrow('is not a number');
});

test('any text that is written as the game does comes back', () => {
  const quote = (line) => `    "${line.replaceAll('#', '\\#')}"`;
  const line = fc.string().filter((text) => text !== '"');
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      expect(field(parseJecs(`Key: """\n${lines.map(quote).join('\n')}\n    """`), 'Key')).toBe(lines.join('\n'));
    }),
    { seed: 1 },
  );
});
