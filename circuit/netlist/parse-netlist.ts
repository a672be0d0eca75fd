import { checkSize, MEGABYTE } from '@/circuit/save/limits';
import { printable } from '@/circuit/save/printable';
import { SaveError } from '@/circuit/save/save-error';

/** The largest ISCAS circuit, s38417, has 24,000 gates and 34,000 connections, in 0.6 MB. */
const NETLIST_LIMITS = {
  bytes: 32 * MEGABYTE,
  gates: 300_000,
  connections: 700_000,
  inputs: 30_000,
  outputs: 30_000,
  'characters in a name': 1_000,
  'characters in a statement': 500_000,
} as const;

/** The least and most inputs of each type. `VDD` and `GND` are the constants that ABC writes. */
const ARITY = {
  AND: [1, Infinity],
  NAND: [1, Infinity],
  OR: [1, Infinity],
  NOR: [1, Infinity],
  XOR: [1, Infinity],
  XNOR: [1, Infinity],
  NOT: [1, 1],
  BUFF: [1, 1],
  DFF: [1, 1],
  VDD: [0, 0],
  GND: [0, 0],
} as const;
const OTHER_SPELLINGS: Record<string, GateType> = { BUF: 'BUFF', INV: 'NOT' };

export type GateType = keyof typeof ARITY;

export interface Gate {
  /** A netlist's input is a signal that nothing in it drives. */
  type: GateType | 'INPUT';
  inputs: string[];
  line: number;
}

export interface Netlist {
  /** What drives each signal, in the file's order. */
  gates: Map<string, Gate>;
  /** The line of each output, in the file's order. */
  outputs: Map<string, number>;
}

const NAME = String.raw`[^\s(),=\p{Cc}]+`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const PORT = new RegExp(String.raw`^(INPUT|OUTPUT)\s*\(\s*(${NAME})\s*\)\s*;?$`, 'iu');
const ASSIGNMENT = new RegExp(String.raw`^(${NAME})\s*=\s*(\w+)\b\s*(.*)$`, 'su');

export const quoted = (text: string) => `"${printable(text.slice(0, 60))}"`;

export function badLine(line: number, cause: string): SaveError {
  return new SaveError('damaged', `Line ${line} of the netlist: ${cause}.`);
}

function checkLimit(what: keyof typeof NETLIST_LIMITS, count: number, line: number): void {
  if (count <= NETLIST_LIMITS[what]) return;
  const limit = NETLIST_LIMITS[what].toLocaleString('en');
  throw new SaveError('tooLarge', `The netlist is too large: line ${line} passes the limit of ${limit} ${what}.`);
}

/** Reads ISCAS `.bench` text. Keywords may have any letter case; the names of signals are exact. */
export function parseNetlist(bytes: Uint8Array): Netlist {
  checkSize('The netlist', bytes.length, NETLIST_LIMITS.bytes);
  const gates = new Map<string, Gate>();
  const outputs = new Map<string, number>();
  const counts = { inputs: 0, gates: 0, connections: 0 };
  for (const [text, line] of statementsOf(new TextDecoder().decode(bytes))) {
    checkLimit('characters in a statement', text.length, line);
    const port = PORT.exec(text);
    const [name, gate]: [string, Gate] = port ? [port[2]!, { type: 'INPUT', inputs: [], line }] : parseGate(text, line);
    checkLimit('characters in a name', name.length, line);
    if (port?.[1]?.toUpperCase() === 'OUTPUT') {
      checkLimit('outputs', outputs.set(name, line).size, line);
      continue;
    }
    const earlier = gates.get(name);
    if (earlier) throw badLine(line, `${quoted(name)} is already defined on line ${earlier.line}`);
    gates.set(name, gate);
    const kind = port ? 'inputs' : 'gates';
    checkLimit(kind, ++counts[kind], line);
    counts.connections += gate.inputs.length;
    checkLimit('connections', counts.connections, line);
  }
  if (outputs.size === 0) {
    throw gates.size === 0
      ? new SaveError('empty', 'The netlist is empty.')
      : new SaveError('damaged', 'The netlist has no OUTPUT line.');
  }
  return { gates, outputs };
}

/** Each statement with the number of its first line. A list that breaks off after a comma goes on in the next line. */
function* statementsOf(source: string): Generator<[text: string, line: number]> {
  let [statement, firstLine, line] = ['', 0, 0];
  for (const [, uncommented] of source.matchAll(/([^#\r\n]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const text = uncommented!.trim();
    if (text === '') continue;
    if (statement === '') firstLine = line;
    statement += text;
    if (text.endsWith(',')) continue;
    yield [statement, firstLine];
    statement = '';
  }
  if (statement !== '') yield [statement, firstLine];
}

function parseGate(text: string, line: number): [name: string, gate: Gate] {
  const [, name, word = '', rest = ''] = ASSIGNMENT.exec(text) ?? [];
  if (!name) throw badLine(line, `${quoted(text)} is not INPUT(name), OUTPUT(name) or name = GATE(inputs)`);
  const type = OTHER_SPELLINGS[word.toUpperCase()] ?? (word.toUpperCase() as GateType);
  if (!Object.hasOwn(ARITY, type)) {
    throw badLine(line, `${quoted(word)} is not a type of gate. The types are ${Object.keys(ARITY).join(', ')}`);
  }
  const list = /^(?:\(([^()]*)\)\s*)?;?$/.exec(rest);
  const inputs = list?.[1]?.trim() ? list[1].split(',').map((each) => each.trim()) : [];
  if (!list || !inputs.every((input) => WHOLE_NAME.test(input))) {
    throw badLine(line, `the inputs of ${quoted(name)} are not names in brackets with commas between them`);
  }
  const [least, most] = ARITY[type];
  if (inputs.length < least || inputs.length > most) {
    const wanted = most === 0 ? 'no input' : `${most > least ? 'at least ' : ''}one input`;
    throw badLine(line, `${type} takes ${wanted}, and ${quoted(name)} has ${inputs.length}`);
  }
  return [name, { type, inputs, line }];
}
