import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadBoard, partOf, settingsOf } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { SaveError } from '@/circuit/save/save-error';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { importNetlist } from './import-netlist';
import { multiplierNetlist, onBench } from './netlist.fixture';

const saveOf = (source) => Buffer.from(importNetlist(Buffer.from(source)).saveBytes);
const HALF_ADDER = 'INPUT(a)\nINPUT(b)\nOUTPUT(sum)\nOUTPUT(carry)\nsum = XOR(a, b)\ncarry = AND(a, b)\n';

function expectToMultiply(source, productBits = (names) => names) {
  const { ports, apply } = onBench(source);
  const factor = fc.noBias(fc.nat(0xffff));
  fc.assert(
    fc.property(factor, factor, (a, b) => {
      const bits = [...ports.inputs.keys()].map((name, bit) => [name, ((bit < 16 ? a : b) >> (bit % 16)) & 1]);
      const lamps = apply(Object.fromEntries(bits));
      const names = productBits([...ports.outputs.keys()]);
      expect(names.reduce((product, name, bit) => product + lamps[name] * 2 ** bit, 0)).toBe(a * b);
    }),
    { seed: 1, numRuns: 200, examples: [[0xffff, 0xffff]] },
  );
}

test('a generated multiplier multiplies random 16-bit numbers', () => expectToMultiply(multiplierNetlist(16)));

test.skipIf(!hasCorpus)('c6288 multiplies random 16-bit numbers', () => {
  // The file lists bit 31 before bit 30.
  expectToMultiply(readFileSync(corpusPath('netlists/c6288.bench')), (names) => [
    ...names.slice(0, 30),
    names[31],
    names[30],
  ]);
});

const ones = (bits) => bits.filter(Boolean).length;
const TRUTH = {
  AND: (bits) => ones(bits) === bits.length,
  NAND: (bits) => ones(bits) < bits.length,
  OR: (bits) => ones(bits) > 0,
  NOR: (bits) => ones(bits) === 0,
  XOR: (bits) => ones(bits) % 2 === 1,
  XNOR: (bits) => ones(bits) % 2 === 0,
  NOT: ([bit]) => !bit,
  BUFF: ([bit]) => bit,
  VDD: () => true,
  GND: () => false,
};
const FIXED_ARITY = { NOT: 1, BUFF: 1, DFF: 1, VDD: 0, GND: 0 };
const INPUTS = ['s0', 's1', 's2', 's3'];

/** Gates read earlier signals, and flip-flops any. Every gate is an output. */
const randomGates = fc
  .array(
    fc.tuple(
      fc.constantFrom(...Object.keys(TRUTH), 'DFF', 'DFF'),
      fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 11 }),
    ),
    { minLength: 1, maxLength: 40, size: 'max' },
  )
  .map((gates) =>
    gates.map(([type, picks], index) => ({
      name: `s${4 + index}`,
      type,
      inputs: picks
        .slice(0, FIXED_ARITY[type])
        .map((pick) => `s${pick % (4 + (type === 'DFF' ? gates.length : index))}`),
    })),
  );
const textOf = (gates) =>
  [
    ...INPUTS.map((name) => `INPUT(${name})`),
    ...gates.toReversed().map(({ name, type, inputs }) => `OUTPUT(${name})\n${name} = ${type}(${inputs})`),
  ].join('\n');

test('random circuits open settled, and follow their truth tables from clock edge to clock edge', () => {
  fc.assert(
    fc.property(randomGates, fc.array(fc.noBias(fc.nat(15)), { minLength: 6 }), (gates, vectors) => {
      const { apply, read, simulator, ports } = onBench(textOf(gates));
      const flipFlops = gates.filter(({ type }) => type === 'DFF');
      const values = Object.fromEntries([...INPUTS, ...flipFlops.map(({ name }) => name)].map((name) => [name, 0]));
      const evaluate = () => {
        for (const { name, type, inputs } of gates) {
          if (type !== 'DFF') values[name] = +TRUTH[type](inputs.map((input) => values[input]));
        }
        return Object.fromEntries(gates.map(({ name }) => [name, values[name]]));
      };
      expect(read()).toEqual(evaluate());
      const loaded = simulator.netStates();
      simulator.run(1);
      expect(simulator.netStates()).toEqual(loaded);
      expect([...ports.inputs.keys()]).toEqual(flipFlops.length > 0 ? [...INPUTS, 'clock'] : INPUTS);

      const setInputs = (vector) => {
        const switches = Object.fromEntries(INPUTS.map((name, bit) => [name, (vector >> bit) & 1]));
        Object.assign(values, switches);
        expect(apply(switches)).toEqual(evaluate());
      };
      for (const vector of vectors) {
        setInputs(vector);
        if (flipFlops.length === 0) continue;
        Object.assign(values, Object.fromEntries(flipFlops.map(({ name, inputs }) => [name, values[inputs[0]]])));
        expect(apply({ clock: 1 })).toEqual(evaluate());
        setInputs(~vector);
        expect(apply({ clock: 0 })).toEqual(evaluate());
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a netlist's own input named clock drives its flip-flops", () => {
  const { ports, apply } = onBench('INPUT(clock)\nOUTPUT(q)\nq = DFF(n)\nn = NOT(q)');
  expect([...ports.inputs.keys()]).toEqual(['clock']);
  expect([1, 0, 1, 0, 1].map((clock) => apply({ clock }).q)).toEqual([1, 1, 0, 0, 1]);
});

test('a loop of gates holds its state', () => {
  const { apply } = onBench('INPUT(s)\nINPUT(r)\nOUTPUT(q)\nq = NOR(r, n)\nn = NOR(s, q)');
  expect([{ s: 1 }, { s: 0 }, { r: 1 }, { r: 0 }].map((inputs) => apply(inputs).q)).toEqual([1, 1, 0, 0]);
});

describe('the layout', () => {
  test('keeps every part on the board and clear of the others', () => {
    fc.assert(
      fc.property(randomGates, (gates) => {
        const board = loadBoard(saveOf(textOf(gates)));
        const { position } = layOut(board);
        const { sizeX, sizeZ } = settingsOf(board, 0);
        const places = [];
        for (let component = 1; component < board.save.components.count; component++) {
          if (partOf(board, component).behaviour !== 'inert')
            places.push([position[3 * component], position[3 * component + 2]]);
        }
        expect(places.filter(([x, z]) => x < 1 || z < 1 || x > sizeX - 1 || z > sizeZ - 1)).toEqual([]);
        const neighbours = ([x, z]) => places.filter((to) => Math.hypot(to[0] - x, to[1] - z) < 2.9);
        expect(places.filter((place) => neighbours(place).length > 1)).toEqual([]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('puts a label level with each switch and lamp', () => {
    const { board, ports } = onBench(HALF_ADDER);
    const { count, positionMm } = board.save.components;
    for (const [name, component] of [...ports.inputs, ...ports.outputs]) {
      const label = [...Array(count).keys()].find((each) => settingsOf(board, each).text === name);
      expect(positionMm[3 * label + 2] + 150).toBe(positionMm[3 * component + 2]);
    }
  });

  test('folds a chain of 30,000 gates', () => {
    const chain = Array.from({ length: 30_000 }, (_, index) => `n${index} = NOT(n${index + 1})`);
    const { board, apply } = onBench(`INPUT(n30000)\nOUTPUT(n0)\n${chain.join('\n')}`, 30_001);
    const { sizeX, sizeZ } = settingsOf(board, 0);
    expect(sizeX / sizeZ).toBeLessThan(20);
    expect(apply({ n30000: 1 })).toEqual({ n0: 1 });
  });
});

test.each([
  ['a BOM and CRLF', `\ufeff${HALF_ADDER.replaceAll('\n', '\r\n')}`],
  ['CR alone', HALF_ADDER.replaceAll('\n', '\r')],
  ['lower case', HALF_ADDER.toLowerCase()],
  ['comments and blank lines', `# OUTPUT(x)\n\n${HALF_ADDER.replaceAll('\n', ' # a, b\n\n')}`],
  ['other spacing', HALF_ADDER.replace(/ ?([(),=]) ?/g, '\t$1  ')],
  ['no spacing or final newline', HALF_ADDER.replaceAll(' ', '').trim()],
  ['wrapped lists and semicolons', HALF_ADDER.replaceAll(', ', ',\n  ').replaceAll(')', ');')],
  ['an output listed twice', `${HALF_ADDER}OUTPUT(sum)`],
])('%s change nothing', (_, source) => expect(saveOf(source)).toEqual(saveOf(HALF_ADDER)));

test.each([
  ['x = MUX(a, b)', '"MUX" is not a type of gate'],
  ['x = constructor(a)', '"constructor" is not a type of gate'],
  ['x = NOT(a, b)', 'NOT takes one input, and "x" has 2'],
  ['x = AND()', 'AND takes at least one input'],
  ['x = AND(a, b', 'the inputs of "x" are not names in brackets'],
  ['x = AND(a,,b)', 'the inputs of "x" are not names in brackets'],
  ['x = AND(a,', 'the inputs of "x" are not names in brackets'],
  ['sum = NOT(a)', '"sum" is already defined on line 5'],
  ['INPUT(a)', '"a" is already defined on line 1'],
  ['OUTPUT(x)', '"x" is used but never defined'],
  ['x = NOT(A)\nOUTPUT(x)', '"A" is used but never defined'],
  ['module top', '"module top" is not INPUT(name)'],
])('%j is refused by its line', (line, cause) => {
  expect(() => saveOf(HALF_ADDER + line)).toThrow(`Line 7 of the netlist: ${cause}`);
});

test('a netlist without outputs, or past a limit, is refused', () => {
  expect(() => saveOf('# nothing\n')).toThrow('is empty');
  expect(() => saveOf('INPUT(a)')).toThrow('no OUTPUT line');
  expect(() => saveOf('€'.repeat(5e6))).toThrow('line 1 passes the limit of 500,000 characters');
  const inputs = Array.from({ length: 30_001 }, (_, index) => `INPUT(${index})`);
  expect(() => saveOf(inputs.join('\n'))).toThrow('line 30001 passes the limit of 30,000 inputs');
});

test('an undefined signal that reaches no output gives a warning', () => {
  expect(onBench(`${HALF_ADDER}spare = NOT(phi)`).warnings).toEqual([expect.stringMatching(/^Line 7 .*"phi"/)]);
});

test('a netlist with changed or missing text is refused with a cause, or opens', () => {
  fc.assert(
    fc.property(randomGates, fc.noBias(fc.nat()), fc.nat(9), fc.string({ maxLength: 3 }), (gates, at, cut, added) => {
      const text = textOf(gates);
      const start = at % text.length;
      let bytes;
      try {
        bytes = saveOf(text.slice(0, start) + added + text.slice(start + cut));
      } catch (error) {
        return void expect(error).toBeInstanceOf(SaveError);
      }
      expect(layOut(loadBoard(bytes)).wireEnds.every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
