import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { csvOf } from './csv';

test('text comes back as it was, in its own cell, after a mark that tells Excel it is UTF-8', () => {
  const rows = [['a, b', 'say "c"', 'two\nlines', 'bare\rreturn', '跳']];
  expect(csvOf(rows)[0]).toBe('\uFEFF');
  expect(parse(csvOf(rows), { bom: true })).toEqual(rows);
});

test('no text runs as a formula, and a negative number stays a number', () => {
  const [cells] = parse(csvOf([['=1+1', '+1', '-1', '@a', '\t=1', -1]], { continued: true }));
  expect(cells).toEqual(["'=1+1", "'+1", "'-1", "'@a", "'\t=1", '-1']);
});
