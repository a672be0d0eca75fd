import { errorOf, type Program, type Update, valuesOf } from './compile';
import { MAX_STEPS } from './limits';
import { FIRST_STATE, HEADER, LOG, memoryOf, readBit, writeBit } from './memory-layout';
import type { ScriptError } from './script-error';
import { cellBytes, type Printed, type Variable } from './tree';

const STATE = FIRST_STATE;

/** One part on its own, outside any board. It has room for `rowCount` rows of inputs and of outputs. */
export class Machine {
  readonly inputRows: Uint8Array<ArrayBuffer>;
  readonly outputRows: Uint8Array<ArrayBuffer>;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly run: Update;

  constructor(
    readonly program: Program,
    rowCount = 1,
  ) {
    const inputsAt = STATE + program.stateBytes;
    const outputsAt = inputsAt + 8 * Math.ceil((rowCount * program.inputs.bytes) / 8);
    const memory = memoryOf(outputsAt + rowCount * program.outputs.bytes);
    this.run = program.start(memory);
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.inputRows = new Uint8Array(memory.buffer, inputsAt, rowCount * program.inputs.bytes);
    this.outputRows = new Uint8Array(memory.buffer, outputsAt, rowCount * program.outputs.bytes);
  }

  reset(): void {
    this.bytes.fill(0, STATE);
  }

  /** One update for each of the first rows. Returns how many were made, which is fewer if the part has stopped. */
  update(rows = 1): number {
    if (this.header(HEADER.fault)) return 0;
    this.run(STATE, this.inputRows.byteOffset, this.outputRows.byteOffset, rows, MAX_STEPS);
    return rows - this.header(HEADER.rowsLeft);
  }

  /** Why the part has stopped, if it has. */
  get fault(): ScriptError | undefined {
    const fault = this.header(HEADER.fault);
    return fault ? errorOf(this.program, fault, MAX_STEPS) : undefined;
  }

  get isQueued(): boolean {
    return this.bytes[STATE + HEADER.isQueued] === 1;
  }

  get fuelUsed(): number {
    return MAX_STEPS - this.header(HEADER.fuel);
  }

  /** `bits` is a 0 or 1 for each input peg, the first one first. */
  setPegs(bits: string, row = 0): void {
    const { bytes, pegBits } = this.program.inputs;
    for (const [peg, bit] of pegBits.entries()) writeBit(this.inputRows, row * bytes, bit, +(bits[peg] === '1'));
  }

  outputPegs(row = 0): string {
    const { bytes, pegBits } = this.program.outputs;
    return pegBits.map((bit) => readBit(this.outputRows, row * bytes, bit)).join('');
  }

  /** A register's value, or a port's in the first row. */
  get(variable: Variable, element = 0): bigint {
    return this.cell(variable, element).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  }

  set(input: Variable, element: number, value: bigint): void {
    const cell = this.cell(input, element);
    for (let byte = 0; byte < cell.length; byte++) cell[byte] = Number((value >> BigInt(8 * byte)) & 0xffn);
  }

  /** The lines printed since the last call. */
  takePrinted(): string[] {
    const { view } = this;
    const end = LOG.start + view.getUint32(LOG.length, true);
    const lines: string[] = [];
    for (let at = LOG.start; at < end; ) {
      const pieces = this.program.prints[view.getUint32(at, true)]!;
      if (at + LOG.entry * valuesOf(pieces).length >= end) break;
      const textOf = (piece: Printed) => {
        if (typeof piece === 'string') return piece;
        at += LOG.entry;
        const digits = view.getBigUint64(at, true).toString(piece.radix).toUpperCase();
        return piece.radix === 2 ? digits.padStart(piece.value.width, '0') : digits;
      };
      lines.push(pieces.map(textOf).join(''));
      at += LOG.entry;
    }
    if (end === LOG.end && !this.fault) lines.push('… and more, which did not fit');
    view.setUint32(LOG.length, 0, true);
    return lines;
  }

  private header(field: number): number {
    return this.view.getUint32(STATE + field, true);
  }

  private cell(variable: Variable, element: number): Uint8Array {
    const { offsets, inputs, outputs } = this.program;
    const size = cellBytes(variable.width);
    const at = offsets.get(variable)! + element * size;
    const within = (bytes: Uint8Array, start: number) => bytes.subarray(start, start + size);
    if (variable.kind === 'input') return within(this.inputRows, at - inputs.start);
    return variable.kind === 'output' ? within(this.outputRows, at - outputs.start) : within(this.bytes, STATE + at);
  }
}
