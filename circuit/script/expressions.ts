// Makes the tree's expressions: gives each its width, and works out those that are constant.
import { counted, MAX_DEPTH, MAX_WIDTH } from './limits';
import { type Position, ScriptError } from './script-error';
import { tooDeep } from './tokens';
import type { Bits, Expression, Operation, Operator, Place } from './tree';

export const allOnes = (width: number) => (1n << BigInt(width)) - 1n;
export const widthOf = (value: bigint) => value.toString(2).length;

export const DIVISION_BY_ZERO = 'Division by zero.';
export const outsideVector = ({ variable: { name, length } }: Place) =>
  `The index is outside ${name}, which has ${counted(length!, 'element')}.`;
export const outsideValue = (width: number) => `These bits are outside a value of ${counted(width, 'bit')}.`;

/** Raising to a power takes a multiplication or two for each bit of the exponent. */
const POWER_STEPS = 128;

function node(operation: Operation, width: number, operands: Expression[], at: Position, steps = 1): Expression {
  const depth = 1 + Math.max(0, ...operands.map((operand) => operand.depth));
  if (depth > MAX_DEPTH) throw tooDeep(at);
  return {
    ...operation,
    width,
    depth,
    steps: operands.reduce((sum, operand) => sum + operand.steps, steps),
    isUnsized: width === MAX_WIDTH && operands.some((operand) => operand.isUnsized),
  };
}

export function number(value: bigint, width = widthOf(value)): Expression {
  return { kind: 'number', value: BigInt.asUintN(width, value), width, depth: 0, steps: 0, isUnsized: false };
}

export function read(place: Place): Expression {
  const { variable, index, at } = place;
  return {
    ...node({ kind: 'read', place }, variable.width, index ? [index] : [], at),
    isUnsized: !!variable.isUnsized,
  };
}

export function resize(operand: Expression, width: number, at: Position): Expression {
  return operand.kind === 'number'
    ? number(operand.value, width)
    : node({ kind: 'resize', operand }, width, [operand], at);
}

export const not = (operand: Expression, at: Position) =>
  binary('^', operand, number(allOnes(operand.width), operand.width), at);

export function checkBits({ offset, width, at }: Bits, wholeWidth: number): void {
  const least = offset.kind === 'number' ? Number(offset.value) : 0;
  if (least + width > wholeWidth) throw new ScriptError(at, outsideValue(wholeWidth));
}

export function slice(operand: Expression, bits: Bits): Expression {
  const { offset, width, fromHigh, at } = bits;
  checkBits(bits, operand.width);
  if (operand.kind !== 'number' || offset.kind !== 'number') {
    return node({ kind: 'slice', operand, bits }, width, [operand, offset], at);
  }
  return number(operand.value >> (fromHigh ? BigInt(operand.width - width) - offset.value : offset.value), width);
}

export function choice(condition: Expression, ifTrue: Expression, ifFalse: Expression, at: Position): Expression {
  const width = Math.max(ifTrue.width, ifFalse.width);
  if (condition.kind === 'number') return resize(condition.value ? ifTrue : ifFalse, width, at);
  return node({ kind: 'choice', condition, ifTrue, ifFalse }, width, [condition, ifTrue, ifFalse], at);
}

interface Rule {
  /** Before it is capped at MAX_WIDTH. */
  width(left: Expression, right: Expression): number;
  fold(left: bigint, right: bigint): bigint | boolean;
}

const wider = (left: Expression, right: Expression) => Math.max(left.width, right.width);
const largest = (value: Expression) => (value.kind === 'number' ? Number(value.value) : 2 ** value.width - 1);
const smallest = (value: Expression) => (value.kind === 'number' ? Number(value.value) : 0);
const comparison = (fold: Rule['fold']): Rule => ({ width: () => 1, fold });

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  return BigInt.asUintN(MAX_WIDTH, power(base, exponent / 2n) ** 2n * (exponent % 2n ? base : 1n));
}

const RULES: Record<Operator, Rule> = {
  '|': { width: wider, fold: (a, b) => a | b },
  '&': { width: wider, fold: (a, b) => a & b },
  '^': { width: wider, fold: (a, b) => a ^ b },
  '**': { width: (a, b) => a.width * (2 ** b.width - 1), fold: power },
  '+': { width: (a, b) => wider(a, b) + 1, fold: (a, b) => a + b },
  '-': { width: wider, fold: (a, b) => a - b },
  '*': { width: (a, b) => a.width + b.width, fold: (a, b) => a * b },
  '/': { width: wider, fold: (a, b) => a / b },
  '%': { width: (_, b) => b.width, fold: (a, b) => a % b },
  '<<': { width: (a, b) => a.width + largest(b), fold: (a, b) => (b < MAX_WIDTH ? a << b : 0n) },
  '>>': { width: (a, b) => Math.max(1, a.width - smallest(b)), fold: (a, b) => (b < MAX_WIDTH ? a >> b : 0n) },
  '==': comparison((a, b) => a === b),
  '!=': comparison((a, b) => a !== b),
  '<': comparison((a, b) => a < b),
  '>': comparison((a, b) => a > b),
  '<=': comparison((a, b) => a <= b),
  '>=': comparison((a, b) => a >= b),
};

export function binary(operator: Operator, left: Expression, right: Expression, at: Position): Expression {
  const rule = RULES[operator];
  const width = Math.min(MAX_WIDTH, rule.width(left, right));
  if (right.kind === 'number') {
    if (right.value === 0n && (operator === '/' || operator === '%')) throw new ScriptError(at, DIVISION_BY_ZERO);
    if (left.kind === 'number') return number(BigInt(rule.fold(left.value, right.value)), width);
  }
  const steps = operator === '**' ? POWER_STEPS : 1;
  return node({ kind: 'binary', operator, left, right, at }, width, [left, right], at, steps);
}

export const isTrue = (value: Expression, at: Position) => binary('!=', value, number(0n), at);
export const hasAllOnes = (value: Expression, at: Position) => binary('==', value, number(allOnes(value.width)), at);

/** The first is the highest. */
export function join(parts: [Expression, ...Expression[]], at: Position): Expression {
  return parts.reduce((high, low) => {
    if (high.width + low.width > MAX_WIDTH) throw new ScriptError(at, `A list can have at most ${MAX_WIDTH} bits.`);
    return binary('|', binary('<<', high, number(BigInt(low.width)), at), low, at);
  });
}
