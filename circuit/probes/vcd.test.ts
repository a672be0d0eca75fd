import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readVcd } from './read-vcd.fixture';
import { vcdOfTrace } from './trace-changes';

const LAST_TICK = 12;
const probeOf = (name, width) => ({
  name,
  radix: 'hex',
  pegs: Array(width).fill({ address: 1, side: 'input', index: 0 }),
});

const name = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('a', 'a_2', 'a 2', '$end', 'x\n#5', 'A[3]', '8', ''),
);
const column = fc
  .tuple(name, fc.constantFrom(1, 2, 33, 70))
  .chain(([name, width]) =>
    fc
      .array(fc.bigInt(-1n, 1n), { minLength: LAST_TICK + 1, maxLength: LAST_TICK + 1 })
      .map((values) => ({ probe: probeOf(name, width), values: values.map((value) => BigInt.asUintN(width, value)) })),
  );

function rowOf({ values }) {
  const ticks = [...values.keys()].filter((tick) => values[tick] !== values[tick - 1]);
  return { ticks, values: ticks.map((tick) => values[tick]) };
}

async function expectReadBack(title, columns) {
  const probes = columns.map(({ probe }) => probe);
  const text = vcdOfTrace(title, probes, { rows: columns.map(rowOf), toTick: LAST_TICK }).join('');
  expect(text).toMatch(/^[ -~\n]*$/);
  const { variables, lastTick } = await readVcd(text);
  expect(lastTick).toBe(LAST_TICK);
  expect(new Set(variables.map(({ name }) => name.replace(/\[.*/, ''))).size).toBe(columns.length);
  expect(
    variables.map(({ size, at }) => ({ size, values: Array.from({ length: LAST_TICK + 1 }, (_, tick) => at(tick)) })),
  ).toEqual(columns.map(({ probe, values }) => ({ size: probe.pegs.length, values })));
  return text;
}

test('another library reads back every value, whatever the names are', async () => {
  const property = fc.asyncProperty(name, fc.array(column, { minLength: 1 }), async (title, columns) => {
    await expectReadBack(title, columns);
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test('more probes than there are characters each get a code of their own', async () => {
  const columns = fc.sample(column, { seed: 7, numRuns: 120 });
  expect(await expectReadBack('many', columns)).toContain('$scope module many $end');
});

test('a name that had to change is kept in the comment', async () => {
  const text = await expectReadBack('', [
    { probe: probeOf('Übertrag $end', 2), values: Array(LAST_TICK + 1).fill(1n) },
  ]);
  expect(text).toContain('$var wire 2 ! Ubertrag_end [1:0] $end');
  expect(JSON.parse(/Ubertrag_end is (".*")/.exec(text)[1])).toBe('Übertrag $end');
});
