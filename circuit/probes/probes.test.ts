import { expect, test } from 'vitest';
import { addProbes, bitsOf, busOf, moveProbes, replaceProbes } from './edit-probes';
import { namesOf, unprobedLike } from './names';
import { formatValue, parseNumber, valueAt } from './numbers';
import { MOST_PROBES, packProbes, parseProbes } from './probe';

const probe = (name, ...addresses) => ({
  name,
  radix: 'decimal',
  pegs: addresses.map((address) => ({ address, side: 'input', index: 0 })),
});
const namesIn = (probes) => probes.map(({ name }) => name);

test('a bus of 70 bits keeps every digit, in every radix', () => {
  const value = 2n ** 69n + 2n ** 32n + 1n;
  const states = Array.from({ length: 70 }, (_, bit) => Number([0, 32, 69].includes(bit)));
  expect(valueAt(states, [...states.keys()])).toBe(value);
  expect(formatValue(value, 70, 'decimal')).toBe('590295810363000619009');
  expect(formatValue(value, 70, 'hex')).toBe('0x200000000100000001');
  for (const radix of ['binary', 'decimal', 'hex'])
    expect(parseNumber(formatValue(value, 72, radix), radix)).toBe(value);
});

test('typed digits are in the shown radix unless a prefix says otherwise', () => {
  expect(['10', '0x10', '0b1', ' 1_0 '].map((text) => parseNumber(text, 'hex'))).toEqual([16n, 16n, 0xb1n, 16n]);
  expect(['010', '0b10', '', '-1', '1.5', '1e3'].map((text) => parseNumber(text))).toEqual([10n, 2n, ...Array(4)]);
});

test('numbered names order a bus and name it, and it comes apart again', () => {
  const probes = [probe('clock', 9), probe('Q10', 3), probe('Q2', 2), probe('Q1', 1)];
  const grouped = replaceProbes(probes, probes.slice(1), [busOf(probes.slice(1), 'bus')]);
  expect(grouped).toEqual([probes[0], probe('Q', 1, 2, 3)]);
  expect(busOf(probes.slice(0, 2), 'bus')).toEqual(probe('bus', 9, 3));
  expect(busOf([probe('@9', 9), probe('@3', 3)], 'bus')).toEqual(probe('bus', 9, 3));
  expect(namesIn(bitsOf(grouped[1], ({ address }) => (address === 2 ? 'Q2' : undefined)))).toEqual([
    'Q[0]',
    'Q2',
    'Q[2]',
  ]);
});

test('pegs are probed once, and no name is used twice', () => {
  expect(namesIn(addProbes([probe('a', 1)], [probe('b', 1), probe('a', 2), probe('c', 2)]))).toEqual(['a', 'a 2']);
});

test('signals without a label and single bits are suggested too, unless they are probed', () => {
  const signal = (name, label, ...addresses) => ({
    name,
    label,
    bits: probe(name, ...addresses).pegs.map((peg) => ({ peg })),
  });
  const names = namesOf([], [signal('@7', undefined, 7), signal('Sum', 'Sum', 1, 2)]);
  expect(unprobedLike(names, [], '')).toEqual(['Sum', '@7']);
  expect(unprobedLike(names, [], 'sum')).toEqual(['Sum']);
  expect(unprobedLike(names, [], 'sum[1]')).toEqual(['sum[1]']);
  expect(unprobedLike(names, [probe('x', 7)], '')).toEqual(['Sum']);
});

test('selected probes move together and stop at the end', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => probe(name, 1));
  expect(moveProbes([a, b, c, d], [a, c, d], -1)).toEqual([a, c, d, b]);
  expect(moveProbes([a, b, c, d], [a, d], 1)).toEqual([b, a, c, d]);
});

test('stored probes come back, and anything else is refused whole', () => {
  const stored = JSON.parse('[["sum","hex","@12i0","@13o2"]]');
  expect(packProbes(parseProbes(stored))).toEqual(stored);
  const odd = [
    null,
    [null],
    [['a', 'hex']],
    [['a', 'octal', '@1i0']],
    [['a', 'hex', '@1i0', 7]],
    Array(MOST_PROBES + 1).fill(stored[0]),
  ];
  expect(odd.map((each) => parseProbes(each))).toEqual(odd.map(() => undefined));
});
