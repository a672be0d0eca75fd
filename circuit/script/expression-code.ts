import type { Declare, Local } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { eitherValue, i32, i64, when, whileLoop } from '@/wasm/instructions';
import { allOnes, DIVISION_BY_ZERO, outsideValue, outsideVector } from './expressions';
import { MAX_WIDTH } from './limits';
import { type MemoryLayout, SPILL } from './memory-layout';
import type { Position } from './script-error';
import { type Bits, type Comparison, cellBytes, type Expression, type Place, type Variable } from './tree';

type Binary = Expression & { kind: 'binary' };

const COMPARISONS: Record<Comparison, (...operands: Code[]) => Code> = {
  '==': i64.equal,
  '!=': i64.notEqual,
  '<': i64.below,
  '>': i64.above,
  '<=': i64.atMost,
  '>=': i64.atLeast,
};
const isComparison = (operator: string): operator is Comparison => operator in COMPARISONS;
const PLAIN = { '|': i64.or, '&': i64.and, '^': i64.xor, '+': i64.add, '*': i64.multiply };

/** An engine's compiler needs memory for every local at every branch: gigabytes, with thousands of both. */
const MOST_LOCALS = 48;

const constant = (value: bigint | number) => i64.ofBits(BigInt(value));
const masked = (code: Code, width: number) => (width < MAX_WIDTH ? i64.and(code, constant(allOnes(width))) : code);

export interface Frame {
  layout: MemoryLayout;
  declare: Declare;
  /** The addresses of the part's state, and of this update's row of inputs. */
  state: Local;
  inputRow: Local;
  /** Code that stops the part. */
  fail(at: Position, reason: string): Code;
}

/**
 * Compiles values and places. Every value is an i64 with no bit set above its width. Inputs and vectors are in memory,
 * and any other variable is a local or spilled. An index is checked before it is used, so it cannot leave its vector.
 */
export class ExpressionCode {
  private readonly locals = new Map<Variable, Local>();
  private localCount = 0;
  /** These hold a value only while no other expression is worked out, so all expressions can share them. */
  private readonly scratch: [Local, Local, Local];

  constructor(private readonly frame: Frame) {
    this.scratch = [frame.declare(i64), frame.declare(i64), frame.declare(i64)];
  }

  /** An i64: a local while there are few, and then a cell of the spill. */
  newLocal(): Local {
    const spilled = this.localCount++ - MOST_LOCALS;
    if (spilled < 0) return this.frame.declare(i64);
    const cell = [SPILL.entry, i32.of(0), SPILL.start + spilled * SPILL.entry] as const;
    return Object.assign([i64.loadSized(...cell)], { set: (value: Code) => i64.storeSized(...cell, value) });
  }

  localOf(variable: Variable): Local {
    if (!this.locals.has(variable)) this.locals.set(variable, this.newLocal());
    return this.locals.get(variable)!;
  }

  /** An i32 that is not 0 if the expression is not. */
  test(expression: Expression): Code {
    if (expression.kind === 'binary' && isComparison(expression.operator)) {
      return COMPARISONS[expression.operator](this.value(expression.left), this.value(expression.right));
    }
    return i64.notEqual(this.value(expression), i64.of(0));
  }

  value(expression: Expression): Code {
    switch (expression.kind) {
      case 'number':
        return constant(expression.value);
      case 'read':
        return this.read(expression.place);
      case 'resize': {
        const { operand, width } = expression;
        return operand.width > width ? masked(this.value(operand), width) : this.value(operand);
      }
      case 'slice': {
        const { operand, bits } = expression;
        return masked(i64.shiftRight(this.value(operand), this.shiftOf(bits, operand.width)), bits.width);
      }
      case 'binary':
        return this.binary(expression);
      case 'choice': {
        const { condition, ifTrue, ifFalse } = expression;
        return eitherValue(i64, this.test(condition), this.value(ifTrue), this.value(ifFalse));
      }
    }
  }

  private binary(expression: Binary): Code {
    const { operator, width } = expression;
    if (isComparison(operator)) return i64.ofI32(this.test(expression));
    const [left, right] = [this.value(expression.left), this.value(expression.right)];
    switch (operator) {
      case '-':
        return masked(i64.subtract(left, right), width);
      case '/':
      case '%':
        return this.division(expression, left, right);
      case '<<':
      case '>>':
        return this.shift(operator === '<<' ? i64.shiftLeft : i64.shiftRight, left, right, expression.right);
      case '**':
        return this.power(left, right);
      default:
        return PLAIN[operator](left, right);
    }
  }

  private division({ operator, left, right, at }: Binary, dividend: Code, value: Code): Code {
    const [held] = this.scratch;
    const check = () => [held.set(value), when(i64.isZero(held), this.frame.fail(at, DIVISION_BY_ZERO)), held];
    const divisor = right.kind === 'number' ? value : check();
    const name = operator === '/' ? 'divide' : 'remainder';
    // Processors divide narrow numbers several times faster.
    if (Math.max(left.width, right.width) > 32) return i64[name](dividend, divisor);
    return i64.ofI32(i32[name](i64.toI32(dividend), i64.toI32(divisor)));
  }

  /** WebAssembly takes a distance modulo 64. */
  private shift(instruction: (...operands: Code[]) => Code, value: Code, by: Code, distance: Expression): Code {
    if (isAlwaysBelow(distance, MAX_WIDTH)) return instruction(value, by);
    const [held] = this.scratch;
    return i64.select(instruction(value, [held.set(by), held]), i64.of(0), i64.below(held, i64.of(MAX_WIDTH)));
  }

  private power(left: Code, right: Code): Code {
    const [base, exponent, result] = this.scratch;
    return [
      base.set([left, exponent.set(right)]),
      result.set(i64.of(1)),
      whileLoop(
        i64.notEqual(exponent, i64.of(0)),
        when(i64.toI32(i64.and(exponent, i64.of(1))), result.set(i64.multiply(result, base))),
        base.set(i64.multiply(base, base)),
        exponent.set(i64.shiftRight(exponent, i64.of(1))),
      ),
      result,
    ];
  }

  private checked(index: Expression, limit: number, at: Position, reason: string): Code {
    if (isAlwaysBelow(index, limit)) return this.value(index);
    const [held] = this.scratch;
    return [held.set(this.value(index)), when(i64.atLeast(held, i64.of(limit)), this.frame.fail(at, reason)), held];
  }

  /** How far these bits are from the low end. */
  private shiftOf({ offset, width, fromHigh, at }: Bits, wholeWidth: number): Code {
    const last = wholeWidth - width;
    const checked = this.checked(offset, last + 1, at, outsideValue(wholeWidth));
    return fromHigh ? i64.subtract(i64.of(last), checked) : checked;
  }

  private cellOf(place: Place): { address: Code; offset: number; bytes: number } {
    const { layout, state, inputRow } = this.frame;
    const { variable, index, at } = place;
    const bytes = cellBytes(variable.width);
    const isInput = variable.kind === 'input';
    const base = isInput ? inputRow : state;
    const offset = layout.offsets.get(variable)! - (isInput ? layout.inputs.start : 0);
    if (!index) return { address: base, offset, bytes };
    const element = i64.toI32(this.checked(index, variable.length!, at, outsideVector(place)));
    return { address: i32.add(base, i32.multiply(element, i32.of(bytes))), offset, bytes };
  }

  private read(place: Place): Code {
    if (!place.index && place.variable.kind !== 'input') return this.localOf(place.variable);
    const { address, offset, bytes } = this.cellOf(place);
    return i64.loadSized(bytes, address, offset);
  }

  assign(place: Place, bits: Bits | undefined, value: Expression): Code {
    const withBits = (old: Code): Code => {
      if (!bits) return this.value(value);
      const [shift, held] = this.scratch;
      const mask = i64.shiftLeft(constant(allOnes(bits.width)), shift);
      // After `old`, whose index may use the same scratch locals.
      const prepare = shift.set([this.shiftOf(bits, place.variable.width), held.set(this.value(value))]);
      return i64.or(i64.and([old, prepare], i64.xor(mask, i64.of(-1))), i64.shiftLeft(held, shift));
    };
    if (!place.index) return this.localOf(place.variable).set(withBits(this.localOf(place.variable)));
    const { address, offset, bytes } = this.cellOf(place);
    return i64.storeSized(bytes, address, offset, withBits(i64.loadSized(bytes, address, offset)));
  }
}

const isAlwaysBelow = (value: Expression, limit: number) =>
  value.kind === 'number' ? value.value < limit : 2 ** value.width <= limit;
