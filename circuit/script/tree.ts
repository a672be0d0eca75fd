// What every dialect is read into. Names are resolved, constants are folded, and each value fits its width.
import type { Position } from './script-error';

export type Dialect = 'first' | 'released' | 'current';

export interface PegCounts {
  inputs: number;
  outputs: number;
}

export interface Variable {
  name: string;
  kind: 'input' | 'output' | 'register' | 'local';
  width: number;
  /** Only a vector has one. */
  length?: number;
  /** A register whose declaration gives no width. */
  isUnsized?: boolean;
}

export interface Place {
  variable: Variable;
  /** Picks a vector's element. */
  index?: Expression;
  at: Position;
}

/** `width` bits, which start `offset` bits from the low end or from the high end. */
export interface Bits {
  offset: Expression;
  width: number;
  fromHigh: boolean;
  at: Position;
}

export type Comparison = '==' | '!=' | '<' | '>' | '<=' | '>=';
export type Operator = '|' | '&' | '^' | '**' | '+' | '-' | '*' | '/' | '%' | '<<' | '>>' | Comparison;

export type Operation =
  | { kind: 'number'; value: bigint }
  | { kind: 'read'; place: Place }
  | { kind: 'resize'; operand: Expression }
  | { kind: 'slice'; operand: Expression; bits: Bits }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression; at: Position }
  | { kind: 'choice'; condition: Expression; ifTrue: Expression; ifFalse: Expression };

export type Expression = Operation & {
  width: number;
  depth: number;
  /** How much fuel it costs. */
  steps: number;
  /** Its width comes from a register that was given none. */
  isUnsized: boolean;
};

export type Printed = string | { value: Expression; radix: 2 | 10 | 16 };

export interface Branch {
  condition: Expression;
  body: Statement[];
}

export type Loop =
  | { kind: 'for'; counter: Variable; from: Expression; to: Expression; body: Statement[]; at: Position }
  | { kind: 'while'; condition: Expression; body: Statement[]; at: Position };

export type Statement =
  | { kind: 'assign'; place: Place; bits?: Bits; value: Expression }
  /** The first branch whose condition holds is run. That of an `else` is 1. */
  | { kind: 'if'; branches: Branch[] }
  | Loop
  /** Leaves the innermost loop, or else the block. */
  | { kind: 'break' }
  | { kind: 'print'; pieces: Printed[] }
  | { kind: 'queueUpdate' };

export interface Block extends Branch {
  isStartup: boolean;
}

/** A vector's values are listed from its first element on. */
export interface PortValues {
  port: Variable;
  values: bigint[];
}

export interface TestStep {
  inputs: PortValues[];
  outputs: PortValues[];
  times: number;
  at: Position;
}

export interface Test {
  name: string;
  steps: TestStep[];
}

export interface Script {
  dialect: Dialect;
  /** Inputs, outputs and registers, in the order of their declarations. */
  variables: Variable[];
  blocks: Block[];
  tests: Test[];
}

export const totalBits = ({ width, length = 1 }: Variable) => width * length;

/** How many bytes hold a value of this width. */
export const cellBytes = (width: number) => 2 ** Math.ceil(Math.log2(Math.ceil(width / 8)));
