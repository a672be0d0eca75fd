import type { PegAddress } from '@/circuit/signals/peg-address';

/** Pegs are an unsigned number, low bit first. */
export type Operand = { pegs: PegAddress[] } | { number: bigint } | 'tick';

type Value = number | bigint;

// `<` and `>` compare a number with a bigint exactly, and `===` does not.
export const COMPARISONS = {
  '=': (a: Value, b: Value) => a <= b && a >= b,
  '!=': (a: Value, b: Value) => a < b || a > b,
  '<': (a: Value, b: Value) => a < b,
  '<=': (a: Value, b: Value) => a <= b,
  '>': (a: Value, b: Value) => a > b,
  '>=': (a: Value, b: Value) => a >= b,
};

/** Each compares a value with that of the tick before. */
export const EDGES = { rises: COMPARISONS['>'], falls: COMPARISONS['<'], changes: COMPARISONS['!='] };

/** What a board can be run until. It is plain data, which can be posted to a worker. */
export type Condition =
  | { type: 'compare'; comparison: keyof typeof COMPARISONS; left: Operand; right: Operand }
  | { type: 'edge'; edge: keyof typeof EDGES; pegs: PegAddress[] }
  | { type: 'and' | 'or'; of: Condition[] }
  | { type: 'not'; of: Condition };

/** Gives the function that reads a peg's present state, 0 or 1. */
export type ReaderOf = (peg: PegAddress) => () => number;

const MOST_EXACT_BITS = 53;

export function pegsOfCondition(condition: Condition): PegAddress[] {
  if (condition.type === 'edge') return condition.pegs;
  if (condition.type !== 'compare') return [condition.of].flat().flatMap(pegsOfCondition);
  return [condition.left, condition.right].flatMap((side) => (side !== 'tick' && 'pegs' in side ? side.pegs : []));
}

/** Starts from the pegs' present states. Call the result once after every tick: it says whether the condition holds. */
export function watchCondition(condition: Condition, readerOf: ReaderOf): (tick: number) => boolean {
  if (condition.type === 'compare') {
    const holds = COMPARISONS[condition.comparison];
    const left = watchOperand(condition.left, readerOf);
    const right = watchOperand(condition.right, readerOf);
    return (tick) => holds(left(tick), right(tick));
  }
  if (condition.type === 'edge') {
    const holds = EDGES[condition.edge];
    const read = watchPegs(condition.pegs, readerOf);
    let value = read();
    return () => {
      const before = value;
      value = read();
      return holds(value, before);
    };
  }
  if (condition.type === 'not') {
    const holds = watchCondition(condition.of, readerOf);
    return (tick) => !holds(tick);
  }
  const parts = condition.of.map((part) => watchCondition(part, readerOf));
  const needed = condition.type === 'and' ? parts.length : 1;
  // No part is skipped, as an edge must see every tick.
  return (tick) => {
    let holding = 0;
    for (const holds of parts) if (holds(tick)) holding++;
    return holding >= needed;
  };
}

function watchOperand(operand: Operand, readerOf: ReaderOf): (tick: number) => Value {
  if (operand === 'tick') return (tick) => tick;
  if ('pegs' in operand) return watchPegs(operand.pegs, readerOf);
  const value = operand.number <= Number.MAX_SAFE_INTEGER ? Number(operand.number) : operand.number;
  return () => value;
}

function watchPegs(pegs: PegAddress[], readerOf: ReaderOf): () => Value {
  const highFirst = pegs.map((peg) => readerOf(peg)).reverse();
  if (pegs.length > MOST_EXACT_BITS) return () => highFirst.reduce((value, read) => 2n * value + BigInt(read()), 0n);
  return () => {
    let value = 0;
    for (const read of highFirst) value = 2 * value + read();
    return value;
  };
}
