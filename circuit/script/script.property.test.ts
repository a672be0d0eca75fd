import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileScript } from './compile';
import { EXAMPLE_SCRIPTS } from './examples';
import { Machine } from './machine';
import { parseScript } from './parse-script';
import { randomScript } from './random-script.fixture';
import { orScriptError, ScriptError } from './script-error';

test('a compiled script gives what a plain evaluator gives, and stops where it stops', () => {
  const ends = { ranThrough: 0, stopped: 0 };
  const agrees = fc.property(randomScript, ({ source, rows, expected }) => {
    const program = compileScript(parseScript(source));
    const [together, singly] = [new Machine(program, rows.length), new Machine(program)];
    for (const [row, bits] of rows.entries()) together.setPegs(bits, row);
    const updates = together.update(rows.length);
    expect(rows.slice(0, updates).map((_, row) => together.outputPegs(row))).toEqual(expected);
    const oneByOne = rows.flatMap((bits) => {
      singly.setPegs(bits);
      return singly.update() ? singly.outputPegs() : [];
    });
    expect(oneByOne).toEqual(expected);
    ends[together.fault ? 'stopped' : 'ranThrough']++;
  });
  fc.assert(agrees, { seed: 7, numRuns: 300 });
  expect(Math.min(ends.ranThrough, ends.stopped)).toBeGreaterThan(50);
});

test('odd text gives a script that runs, or an error with its place', () => {
  const words = Object.values(EXAMPLE_SCRIPTS).flatMap((source) => source.split(/\b/));
  const odd = ['\0', '\uD800', '/*', '"', '0', '64', '65', '9'.repeat(30), '..', '{', '**', 'len(', 'mem', '__proto__'];
  const piece = fc.oneof(
    fc.constantFrom(...words),
    fc.constantFrom(...odd),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { minLength: 1, maxLength: 3 });
  const edited = fc.tuple(fc.constantFrom(...Object.values(EXAMPLE_SCRIPTS)), edits).map(([source, changes]) => {
    const pieces = source.split(/\b/);
    for (const [at, count, text] of changes) pieces.splice(at % pieces.length, count, text);
    return pieces.join('');
  });
  const soup = fc.array(piece).map((pieces) => pieces.join(' '));
  const isHandled = fc.property(fc.oneof(edited, edited, soup), (source) => {
    const script = orScriptError(() => parseScript(source));
    if (script instanceof ScriptError) expect(script.message).toMatch(/^Line [1-9]\d*, column [1-9]\d*: \S/);
    else expect(new Machine(compileScript(script)).update()).toBeLessThanOrEqual(1);
  });
  fc.assert(isHandled, { seed: 7, numRuns: 2000 });
});
