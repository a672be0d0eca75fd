import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { multiplierNetlist, onBench } from '@/circuit/netlist/netlist.fixture';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { Playback } from '@/circuit/player/playback';
import { Simulator } from '@/circuit/sim/simulator';
import { tableRow, truthTable } from '@/circuit/truth-table/truth-table';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { DataSetError, usualSignals } from './columns';
import { productsCsv } from './products.fixture';
import { readerFor } from './reader';
import { momentOfRow, OUTCOMES, runPlan } from './run-plan';
import { decodeCsv } from './sheet';

const boardOf = (netlist) => onBench(netlist).board;
const run = (board, csv, options?) => runPlan(board, readerFor(board).read(csv).plan, options);
const outcomes = (board, csv, options?) =>
  [...run(board, csv, options).outcomes].map((outcome) => OUTCOMES[outcome]).join(' ');

const HALF_ADDER = boardOf('INPUT(a)\nINPUT(b)\nOUTPUT(sum)\nOUTPUT(carry)\nsum = XOR(a, b)\ncarry = AND(a, b)');
const NUMBERED = boardOf('INPUT(1)\nINPUT(2)\nOUTPUT(10)\n10 = AND(1, 2)');
const MULTIPLIER = boardOf(multiplierNetlist(4));
const FLIP_FLOP = boardOf('INPUT(d)\nOUTPUT(q)\nn = NOT(d)\nm = NOT(n)\nq = DFF(m)');

function expectToFailWithOneGateChanged(netlist, [gate, changed], inOrder = (names) => names) {
  const { board, ports } = onBench(netlist);
  const csv = productsCsv([...ports.inputs.keys()], inOrder([...ports.outputs.keys()]), 1000);
  expect(run(board, csv)).toMatchObject({ passed: 1000, failed: 0 });
  const at = netlist.indexOf(gate, netlist.length / 2);
  expect(run(boardOf(netlist.slice(0, at) + changed + netlist.slice(at + gate.length)), csv).failed).toBeGreaterThan(
    50,
  );
}

test('a multiplier passes a thousand products, and fails them with one gate changed', () =>
  expectToFailWithOneGateChanged(multiplierNetlist(16), [' XOR(', ' OR(']));

test.skipIf(!hasCorpus)('c6288 passes a thousand products, and fails them with one gate changed', () =>
  // The file lists bit 31 before bit 30.
  expectToFailWithOneGateChanged(
    readFileSync(corpusPath('netlists/c6288.bench'), 'utf8'),
    ['NOR(', 'NAND('],
    (names) => [...names.slice(0, 30), names[31], names[30]],
  ),
);

describe('reading', () => {
  const CLEAN = 'a,b,sum,carry\n0,1,1,0\n1,1,1,1\n';
  test.each([
    CLEAN.replaceAll(',', ';'),
    CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n'),
    CLEAN.replaceAll(',', '  ').replaceAll('\n', '\r'),
    CLEAN.replaceAll(',', ' , ').toUpperCase(),
    CLEAN.replaceAll('\n', ',,\n,,,,,\n\n'),
    CLEAN.replace(/\w+/g, ' "$&"'),
    `sep=;\nHalf adder, a test\n\n${CLEAN.replaceAll(',', ';')}`,
    `# a,b,sum\n${CLEAN}# the end\na,b,sum,carry`,
    'carry,Note,b,a,sum\noff,"one, then\nzero",TRUE,false,On\n1.0,,0x1,0b1,high',
    'note,a,b,sum\n#1,0,1,1\n# a remark\n#2,1,1,1',
    '#,a,b,sum,Remarks\n1,0,1,1,fine\n2,1,1,1,',
    '| a | b | sum |\n|---|:-:|-|\n| 0 | 1 | 1 |\n| 1 | 1 | 1 |',
    'a,b,sum,carry\n0,1,1,x\n1,,1,',
    decodeCsv(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')),
    decodeCsv(Buffer.from(`\ufeff${CLEAN}`)),
  ])('%j', (csv) => expect(outcomes(HALF_ADDER, csv)).toBe('passed wrong'));

  test('names may be numbers, and buses take numbers', () => {
    expect(outcomes(NUMBERED, 'Version,1\n1,2,10\n1,1,1\n1,0,1')).toBe('passed wrong');
    expect(outcomes(MULTIPLIER, 'A,b,p,p[0]\n0xF,0b11,45,1\n-1,2,0b1xx10,0\n3,3,10,')).toBe('passed passed wrong');
  });

  test('a column of whole binary words is binary, and rows may be numbered without a heading', () => {
    expect(outcomes(MULTIPLIER, ',a,b,p\n0,0010,10,00010100\n1,1010,1,x\n2,,2,00010101')).toBe('passed passed wrong');
  });

  test('an input and an output may share a name', () => {
    const board = boardOf('INPUT(a)\nOUTPUT(a)');
    expect([outcomes(board, 'a,a\n1,1\n1,0'), outcomes(board, 'out:a,in:a\n1,1\n1,0')]).toEqual([
      'passed wrong',
      'passed wrong',
    ]);
  });

  test.each([
    [
      HALF_ADDER,
      'a,b,summ\n0,0,0',
      'no input or output named "summ". Its inputs are a, b; its outputs are sum, carry.',
    ],
    [HALF_ADDER, 'a,A,sum\n0,0,0', '"a" and "A" set the same input'],
    [HALF_ADDER, 'a,b,sum\n\n0,2,0', 'Line 3, column "b": "2" does not fit in one bit'],
    [HALF_ADDER, 'a,b,sum\n0,0', 'Line 2 ends before the column "sum"'],
    [HALF_ADDER, 'a,b\n0,0,1', 'column 3, which has no name'],
    [HALF_ADDER, '1,1,1\na,b,sum\n0,0,0', 'Line 1 has values, but no header'],
    [HALF_ADDER, 'a,b,sum\n0,"0,0\n1,1,1', 'quotation mark'],
    [HALF_ADDER, 'a,b,sum\n#REF!,0,0', '"#REF!" is not 1, 0'],
    [HALF_ADDER, 'a,b,#N/A\n0,0,0', 'named "#N/A"'],
    [HALF_ADDER, 'a,b,sum\n', 'no rows'],
    [HALF_ADDER, '\n', 'empty'],
    [NUMBERED, '1,2,11\n1,1,1\n1,1,0', '"11"'],
    [MULTIPLIER, 'a,p\n1,0101', 'could be binary or decimal'],
    [MULTIPLIER, 'a,p\n1010,0\n10,0', 'write 0b1010'],
    [MULTIPLIER, 'a;p\n1;1.000', 'is not a number'],
  ])('a fault is named (%#)', (board, csv, message) => expect(() => run(board, csv)).toThrow(message));

  test('odd text is read or refused, and nothing else', () => {
    const piece = fc.constantFrom(
      ...',,;;\t\n\n\n "01x-#',
      'a',
      'b',
      'p',
      '0b',
      '0x',
      '@2',
      '@3o0',
      '@reset',
      'in:',
      'c',
    );
    const reader = readerFor(MULTIPLIER);
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        try {
          reader.read(pieces.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(DataSetError);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('running', () => {
  test('rows run in order, an edge waits for its data, and C is a pulse', () => {
    const csv = 'd,clock,q,@reset\n1,0,0,\n1,1,1,\n0,0,1,\n1,0,1,\n0,1,0,\n1,C,1,\n0,,1,\n0,0,0,1';
    expect(run(FLIP_FLOP, csv)).toMatchObject({ passed: 8, failed: 0 });
  });

  test('x under an input tries both of its values', () => {
    expect(outcomes(HALF_ADDER, 'a,b,carry\n0,x,0\nx,x,0\n1,x,1')).toBe('passed wrong wrong');
  });

  test("a subassembly's sockets are inputs if it cannot drive them, or on request, in the player too", () => {
    const builder = new BoardBuilder(60, 9);
    const [enable, passed, bus, inverse] = ['enable', 'enable', 'bus', 'inverse'].map((name, index) => {
      builder.label(name, 10 * index, 1);
      return builder.add('Socket', 10 * index, 0).input();
    });
    const [relay, high, inverter] = ['Relay', 'Inverter', 'Inverter'].map((part) => builder.add(part, 0, 8));
    builder.wire(enable, passed, relay.input(0));
    builder.wire(high.output, relay.input(1));
    builder.wire(relay.input(2), bus, inverter.input());
    builder.wire(inverter.output, inverse);
    const board = loadBoard(builder.toBytes());
    const reader = readerFor(board);
    expect(usualSignals(reader.signals).map(({ label, kind }) => `${kind} ${label}`)).toEqual([
      'input enable',
      'socket bus',
      'socket inverse',
    ]);
    const table = truthTable(board, reader.columns(['enable', 'in:bus', 'inverse']));
    expect([0, 1, 2, 3].map((row) => tableRow(table, row).join(''))).toEqual(['001', '010', '100', '110']);
    const csv = 'enable,in:bus,bus,inverse\n0,0,0,1\n1,0,1,0\n0,1,1,1';
    expect(outcomes(board, csv)).toBe('passed passed wrong');

    const panel = findPanel(board, layOut(board));
    const frames = [];
    const playback = new Playback(board, panel, 30, { nowMs: () => 0, report: (each) => frames.push(each) });
    playback.obey({ type: 'replay', moment: momentOfRow(board, reader.read(csv).plan, 2) });
    playback.obey({ type: 'wantFrame' });
    playback.advance();
    expect(panel.sockets.map(({ slot }) => frames.at(-1).states[slot])).toEqual([0, 0, 1, 0]);
  });

  function delayed(delayTicks, isLoop) {
    const builder = new BoardBuilder(9, 9);
    const [run, gate, delayer] = [
      builder.add('Switch', 0, 0),
      builder.add('XorGate', 0, 2),
      builder.add('Delayer', 0, 4, { delayTicks }),
    ];
    builder.wire(run.output, gate.input(0));
    builder.wire(gate.output, delayer.input());
    if (isLoop) builder.wire(delayer.output, gate.input(1));
    else builder.add('DLatch', 8, 8);
    return loadBoard(builder.toBytes());
  }

  test('the longest Delayer settles, and oscillates in a loop', () => {
    const csv = '@2,@4o0\n0,0\n1,1\n0,';
    expect(outcomes(delayed(2 ** 31 - 1, false), csv)).toBe('passed passed passed');
    expect(outcomes(delayed(2 ** 31 - 1, true), csv)).toBe('passed oscillates passed');
    expect(outcomes(delayed(1, true), '@2\n1', { mostTicks: 50 })).toBe('unsettled');
  });

  test.each([
    [FLIP_FLOP, 'd,clock,q\n1,C,1\n0,0,0', 'q', '1'],
    [MULTIPLIER, `a,b,p\n5,1,5\n${',2,10\n'.repeat(40)},3,0`, 'p', '11110000'],
  ])("the last row's moment replays to what the row saw (%#)", (board, csv, name, bits) => {
    const { read, lookup } = readerFor(board);
    const { plan } = read(csv);
    const { inputs, tick } = momentOfRow(board, plan, plan.lines.length - 1);
    const simulator = new Simulator(board);
    for (const input of inputs) {
      simulator.run(input.tick - simulator.tick);
      simulator.set(input.address - 1, input.on);
    }
    simulator.run(tick - simulator.tick);
    expect(
      lookup(name)[0]
        .bits.map(({ net }) => simulator.netStates()[net])
        .join(''),
    ).toBe(bits);
  });
});
