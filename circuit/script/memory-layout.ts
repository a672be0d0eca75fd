// One memory serves all the scripted parts of a board:
//
//   the log        what `@print` wrote: its end, then for each line the statement's number and its values, 8 bytes each
//   the spill      the variables of the update under way that got no local, 8 bytes each. Each is written before it is read
//   states         for each part: HEADER, a row of inputs, a row of outputs, and its registers
//
// A value takes a cell of 1, 2, 4 or 8 bytes, lowest byte first. A vector's cells follow one another.
import { MAX_VARIABLES } from './limits';
import { cellBytes, type Script, type Variable } from './tree';

const PAGE_BYTES = 65_536;
export const LOG = { length: 0, start: 8, entry: 8, room: PAGE_BYTES - 8, end: PAGE_BYTES } as const;
export const SPILL = { start: LOG.end, entry: 8 } as const;
/** A `for` has a limit besides its counter. */
export const FIRST_STATE = SPILL.start + 2 * MAX_VARIABLES * SPILL.entry;

export const HEADER = {
  /** 0, or 1 more than an index into `Program.faults`. */
  fault: 0,
  /** After a fault, how many rows were left, with the one that caused it. */
  rowsLeft: 4,
  /** What the last update had left. */
  fuel: 8,
  hasStarted: 12,
  isQueued: 13,
  size: 16,
} as const;

/** The inputs or the outputs. */
export interface Row {
  /** Where the state has its own such row. */
  start: number;
  bytes: number;
  ports: Variable[];
  /** For each peg, its bit's number in the row. */
  pegBits: number[];
}

export interface MemoryLayout {
  stateBytes: number;
  inputs: Row;
  outputs: Row;
  /** From the start of the state. */
  offsets: Map<Variable, number>;
}

export const bytesOf = ({ width, length = 1 }: Variable) => cellBytes(width) * length;

const roundUp = (value: number, step: number) => Math.ceil(value / step) * step;

export function layOutMemory({ variables, dialect }: Script): MemoryLayout {
  const offsets = new Map<Variable, number>();
  let end: number = HEADER.size;
  const place = (kind: Variable['kind']) => {
    const ofKind = variables.filter((variable) => variable.kind === kind);
    for (const variable of ofKind) {
      offsets.set(variable, end);
      end += bytesOf(variable);
    }
    return ofKind;
  };
  const row = (kind: Variable['kind']): Row => {
    const start = end;
    const ports = place(kind);
    const pegBits = ports.flatMap((port) => {
      const { width, length = 1 } = port;
      const bits = Array.from({ length: width * length }, (_, peg) => {
        const cell = offsets.get(port)! - start + Math.floor(peg / width) * cellBytes(width);
        return 8 * cell + (peg % width);
      });
      return dialect === 'first' ? bits.reverse() : bits;
    });
    return { start, bytes: end - start, ports, pegBits };
  };
  const [inputs, outputs] = [row('input'), row('output')];
  end = roundUp(end, 8);
  place('register');
  return { stateBytes: roundUp(end, 8), inputs, outputs, offsets };
}

export const memoryOf = (bytes: number) => new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });

export const readBit = (bytes: Uint8Array, row: number, bit: number) => (bytes[row + (bit >> 3)]! >> (bit & 7)) & 1;

export function writeBit(bytes: Uint8Array, row: number, bit: number, on: number): void {
  const at = row + (bit >> 3);
  bytes[at] = (bytes[at]! & ~(1 << (bit & 7))) | (on << (bit & 7));
}
