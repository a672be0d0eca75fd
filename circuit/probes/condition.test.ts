import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watchCondition } from './condition';
import { quoteName } from './condition-tokens';
import { namesOf } from './names';
import { ConditionError, parseCondition } from './parse-condition';
import { suggestCondition } from './suggest-condition';

const WIDTHS = { clock: 1, A: 4, 'carry out': 1, 'say "and"': 33, or: 54, 8: 70 };
const NAMES = Object.keys(WIDTHS);
const probes = NAMES.map((name, address) => ({
  name,
  radix: 'hex',
  pegs: Array.from({ length: WIDTHS[name] }, (_, index) => ({ address, side: 'output', index })),
}));
const names = namesOf(probes, []);

/** Whether it holds in each tick after the first. `history` has each probe's value in each tick. */
function run(text, history) {
  let tick = 0;
  const readerOf = (peg) => () => Number(((history[tick][NAMES[peg.address]] ?? 0n) >> BigInt(peg.index)) & 1n);
  const holds = watchCondition(structuredClone(parseCondition(text, names)), readerOf);
  return history.slice(1).map(() => holds(++tick));
}

// Values at the top of each width differ only in bits that a double would lose.
const anyValue = (name) => fc.bigInt(-2n, 1n).map((value) => BigInt.asUintN(WIDTHS[name], value));
const history = fc.array(fc.record(Object.fromEntries(NAMES.map((name) => [name, anyValue(name)]))), { minLength: 2 });
const COMPARE = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const comparison = fc.constantFrom(...Object.keys(COMPARE));
const name = fc.constantFrom(...NAMES);
const spelling = fc.constantFrom(['', 10], ['0x', 16], ['0b', 2]);

const leaf = fc.oneof(
  name.map((a) => ({ text: quoteName(a), holds: (h, t) => h[t][a] !== 0n })),
  fc.tuple(name, fc.constantFrom(['rises', '>'], ['FALLS', '<'], ['changes', '!='])).map(([a, [word, sign]]) => ({
    text: `${quoteName(a)} ${word}`,
    holds: (h, t) => COMPARE[sign](h[t][a], h[t - 1][a]),
  })),
  fc.tuple(name, comparison, name).map(([a, sign, b]) => ({
    text: `${quoteName(a)}${sign}${quoteName(b)}`,
    holds: (h, t) => COMPARE[sign](h[t][a], h[t][b]),
  })),
  name.chain((a) =>
    fc.tuple(comparison, anyValue(a), spelling).map(([sign, value, [prefix, base]]) => ({
      text: `${quoteName(a)} ${sign} ${prefix}${value.toString(base)}`,
      holds: (h, t) => COMPARE[sign](h[t][a], value),
    })),
  ),
  fc
    .tuple(comparison, fc.nat(8))
    .map(([sign, tick]) => ({ text: `tick ${sign} ${tick}`, holds: (_, t) => COMPARE[sign](t, tick) })),
);
/** Brackets stand only where precedence needs them. */
const inside = (level, part) => (part.level < level ? `(${part.text})` : part.text);
const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 4 },
    leaf,
    tie('condition').map((a) => ({ level: 2, text: `not ${inside(2, a)}`, holds: (h, t) => !a.holds(h, t) })),
    fc.tuple(tie('condition'), tie('condition'), fc.boolean()).map(([a, b, isAnd]) => ({
      level: +isAnd,
      text: [a, b].map((part) => inside(+isAnd, part)).join(isAnd ? ' and ' : ' or '),
      holds: (h, t) => (isAnd ? a.holds(h, t) && b.holds(h, t) : a.holds(h, t) || b.holds(h, t)),
    })),
  ),
}));

test('a written condition holds in just the ticks in which its plain meaning does', () => {
  const property = fc.property(condition, history, ({ text, holds }, values) => {
    expect(run(text, values)).toEqual(values.slice(1).map((_, before) => holds(values, before + 1)));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('odd text is a condition or an error that points into it, and can always be completed', () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 2 }),
    fc.constantFrom(...'( ) " “ not and A A[9] = < 0x 1 tick rises constructor'.split(' '), ' '),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join('');
    expect(suggestCondition(text, names)).toBeInstanceOf(Array);
    try {
      parseCondition(text, names);
    } catch (error) {
      expect(error).toBeInstanceOf(ConditionError);
      expect(error.span.to).toBeLessThanOrEqual(text.length);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('other spellings, other case and single bits mean the same', () => {
  const values = [{}, { A: 4n, 'carry out': 1n }, { A: 4n }, { A: 3n, 'carry out': 1n }];
  expect(run('a[2] == on && !(“Carry Out” <> 1)', values)).toEqual([true, false, false]);
});

test.each([
  ['', 'Expected a name, a number or "tick" at the end.', ''],
  ['cloc rises', 'No probe or signal is named cloc. Did you mean clock?', 'cloc'],
  ['clock and A = 16', '16 does not fit in 4 bits.', 'A = 16'],
  ['A = 0xg', '0xg is not a number', '0xg'],
  ['8 rises', '8 is a number. If it is a name, put it in quotation marks.', '8 rises'],
  ['8 = 1', 'compares two numbers', '8 = 1'],
  ['(A or clock', 'Expected "and", "or" or ")" at the end.', ''],
  ['A + 1', 'but found +', '+'],
  ['"carry out', 'never closed', '"carry out'],
  ['tick', 'Compare tick with a number', 'tick'],
  ['('.repeat(5000), 'nests at most', '('],
])('%.20s is refused with its cause and place', (text, cause, place) => {
  const refusal = (() => {
    try {
      parseCondition(text, names);
    } catch ({ message, span }) {
      return { message, place: text.slice(span.from, span.to) };
    }
  })();
  expect(refusal).toEqual({ message: expect.stringContaining(cause), place });
});

test('suggestions follow the grammar, and quote what needs it', () => {
  const texts = (typed) => suggestCondition(typed, names).map(({ text }) => text);
  expect(texts('not (c')).toEqual(['not (clock ', 'not ("carry out" ']);
  expect(texts('"carry o')).toEqual(['"carry out" ']);
  expect(texts('clock r')).toEqual(['clock rises ']);
  expect(texts('A = 3 ')).toEqual(['A = 3 and ', 'A = 3 or ']);
  expect(texts('A = ')).toEqual([]);
});
