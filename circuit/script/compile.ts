import { assemble, type Declare, type Local } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { block, doWhile, i32, i64, jump, jumpIf, loop, RETURN, when } from '@/wasm/instructions';
import { ExpressionCode } from './expression-code';
import { counted, MAX_STEPS } from './limits';
import { bytesOf, HEADER, LOG, layOutMemory, type MemoryLayout } from './memory-layout';
import { type Position, ScriptError } from './script-error';
import { stepsOfTurn } from './steps';
import { cellBytes, type Expression, type Loop, type Printed, type Script, type Statement } from './tree';

/**
 * Updates a part once for each of `rows` rows of inputs, and writes a row of outputs each time. The first three are
 * addresses. The loops of each update may take `steps`.
 */
export type Update = (state: number, inputRow: number, outputRow: number, rows: number, steps: number) => void;

/** One with no reason is a loop that used up its steps. */
interface Fault {
  at: Position;
  reason?: string;
}

export interface Program extends MemoryLayout {
  script: Script;
  /** What can stop it. */
  faults: Fault[];
  /** What each `@print` writes. */
  prints: Printed[][];
  /** The module imports a memory and nothing else. It is compiled once, however often this is called. */
  start(memory: WebAssembly.Memory): Update;
}

export function compileScript(script: Script): Program {
  const program: Program = {
    ...layOutMemory(script),
    script,
    faults: [],
    prints: [],
    start: (memory) => kernel(memory).update,
  };
  const kernel = assemble<{ update: Update }>({
    update: (declare, state, inputRow, outputRow, rows, steps) =>
      new UpdateCode(program, declare, state, inputRow, outputRow, rows).procedure(steps),
  });
  return program;
}

/** `fault` is as the header has it, and `steps` is what the update was given. */
export function errorOf({ faults }: Program, fault: number, steps: number): ScriptError {
  const { at, reason } = faults[fault - 1]!;
  if (reason) return new ScriptError(at, reason);
  const whyFewer = steps < MAX_STEPS ? ", which is all that the board's other scripts left it in this tick" : '';
  return new ScriptError(at, `This loop did not end within ${counted(steps, 'step')}${whyFewer}.`);
}

/** `exit`, in the methods below, is how many labels out a `break` jumps. */
class UpdateCode {
  private readonly values: ExpressionCode;
  private readonly fuel: Local;
  private readonly printed: Local;

  constructor(
    private readonly program: Program,
    private readonly declare: Declare,
    private readonly state: Local,
    private readonly inputRow: Local,
    private readonly outputRow: Local,
    private readonly rows: Local,
  ) {
    this.values = new ExpressionCode({ layout: program, declare, state, inputRow, fail: this.fail });
    this.fuel = declare(i32);
    this.printed = declare(i64);
  }

  procedure(steps: Local): Code {
    const { program, state, inputRow, outputRow, rows, fuel, values } = this;
    const hasStarted = this.declare(i32);
    const inLocals = program.script.variables
      .filter(({ kind, length }) => kind !== 'input' && length === undefined)
      .map((variable) => ({
        local: values.localOf(variable),
        bytes: bytesOf(variable),
        offset: program.offsets.get(variable)!,
      }));
    const blocks = program.script.blocks.map(({ isStartup, condition, body }) =>
      when(isStartup ? i32.isZero(hasStarted) : values.test(condition), this.statements(body, 0)),
    );
    const update = [
      fuel.set(steps),
      blocks,
      this.writeOutputRow(),
      hasStarted.set(i32.of(1)),
      inputRow.set(i32.add(inputRow, i32.of(program.inputs.bytes))),
      outputRow.set(i32.add(outputRow, i32.of(program.outputs.bytes))),
      rows.set(i32.subtract(rows, i32.of(1))),
    ];
    return [
      inLocals.map(({ local, bytes, offset }) => local.set(i64.loadSized(bytes, state, offset))),
      hasStarted.set(i32.loadByte(state, HEADER.hasStarted)),
      i32.storeByte(state, HEADER.isQueued, i32.of(0)),
      doWhile(update, rows),
      inLocals.map(({ local, bytes, offset }) => i64.storeSized(bytes, state, offset, local)),
      i32.storeByte(state, HEADER.hasStarted, hasStarted),
      i32.store(state, HEADER.fuel, fuel),
    ];
  }

  private writeOutputRow(): Code {
    const { offsets, outputs } = this.program;
    return outputs.ports.map((port) => {
      const bytes = cellBytes(port.width);
      return Array.from({ length: port.length ?? 1 }, (_, element) => {
        const offset = offsets.get(port)! + element * bytes;
        const value = port.length ? i64.loadSized(bytes, this.state, offset) : this.values.localOf(port);
        return i64.storeSized(bytes, this.outputRow, offset - outputs.start, value);
      });
    });
  }

  private readonly fail = (at: Position, reason?: string): Code => [
    i32.store(this.state, HEADER.fault, i32.of(this.program.faults.push({ at, reason }))),
    i32.store(this.state, HEADER.rowsLeft, this.rows),
    i32.store(this.state, HEADER.fuel, this.fuel),
    RETURN,
  ];

  private statements(statements: Statement[], exit: number): Code {
    return statements.map((statement) => this.statement(statement, exit));
  }

  private statement(statement: Statement, exit: number): Code {
    const { values } = this;
    switch (statement.kind) {
      case 'assign':
        return values.assign(statement.place, statement.bits, statement.value);
      case 'if':
        return block(
          statement.branches.map(({ condition, body }) =>
            when(values.test(condition), this.statements(body, exit + 2), jump(1)),
          ),
        );
      case 'while':
        return this.loop(statement, values.test(statement.condition), []);
      case 'for': {
        const [counter, limit] = [values.localOf(statement.counter), values.newLocal()];
        return [
          counter.set(values.value(statement.from)),
          limit.set(values.value(statement.to)),
          this.loop(statement, i64.below(counter, limit), counter.set(i64.add(counter, i64.of(1)))),
        ];
      }
      case 'break':
        return jump(exit);
      case 'print':
        return this.print(statement.pieces);
      case 'queueUpdate':
        return i32.storeByte(this.state, HEADER.isQueued, i32.of(1));
    }
  }

  private loop(statement: Loop, goesOn: Code, advance: Code): Code {
    const { fuel } = this;
    const steps = i32.of(stepsOfTurn(statement));
    return block(
      loop(
        jumpIf(1, i32.isZero(goesOn)),
        when(i32.below(fuel, steps), this.fail(statement.at)),
        fuel.set(i32.subtract(fuel, steps)),
        this.statements(statement.body, 1),
        advance,
        jump(0),
      ),
    );
  }

  /** What no longer fits in the log is dropped. */
  private print(pieces: Printed[]): Code {
    const { printed } = this;
    const length = i32.load(i32.of(0), LOG.length);
    const append = (value: Code) => [
      printed.set(value),
      when(
        i32.below(length, i32.of(LOG.room)),
        i64.storeSized(LOG.entry, length, LOG.start, printed),
        i32.store(i32.of(0), LOG.length, i32.add(length, i32.of(LOG.entry))),
      ),
    ];
    return [
      append(i64.of(this.program.prints.push(pieces) - 1)),
      valuesOf(pieces).map((value) => append(this.values.value(value))),
    ];
  }
}

export const valuesOf = (pieces: Printed[]): Expression[] =>
  pieces.flatMap((piece) => (typeof piece === 'string' ? [] : [piece.value]));
