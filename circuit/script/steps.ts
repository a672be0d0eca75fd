// What statements cost, in the steps that fuel is counted in.
import { MAX_STEPS } from './limits';
import type { Branch, Loop, Script, Statement, Variable } from './tree';

const sum = <Item>(items: Item[], cost: (item: Item) => number) => items.reduce((total, item) => total + cost(item), 0);

function stepsOf(statement: Statement, ofLoop: (loop: Loop) => number): number {
  switch (statement.kind) {
    case 'assign':
      return 1 + statement.value.steps + (statement.place.index?.steps ?? 0) + (statement.bits?.offset.steps ?? 0);
    case 'if':
      return stepsOfBranches(statement.branches, ofLoop);
    case 'for':
      return 1 + statement.from.steps + statement.to.steps + ofLoop(statement);
    case 'while':
      return 1 + statement.condition.steps + ofLoop(statement);
    case 'print':
      return sum(statement.pieces, (piece) => 1 + (typeof piece === 'string' ? 0 : piece.value.steps));
    default:
      return 1;
  }
}

const stepsOfBranches = (branches: Branch[], ofLoop: (loop: Loop) => number): number =>
  sum(branches, ({ condition, body }) => 1 + condition.steps + sum(body, (statement) => stepsOf(statement, ofLoop)));

/** One turn of a loop. The loops inside it pay for their own turns. */
export const stepsOfTurn = (loop: Loop, ofLoop: (inner: Loop) => number = () => 0) =>
  1 + (loop.kind === 'while' ? loop.condition.steps : 0) + sum(loop.body, (statement) => stepsOf(statement, ofLoop));

const assigns = (statements: Statement[], variable: Variable): boolean =>
  statements.some((statement) => {
    if (statement.kind === 'assign') return statement.place.variable === variable;
    if (statement.kind === 'if') return statement.branches.some(({ body }) => assigns(body, variable));
    return 'body' in statement && assigns(statement.body, variable);
  });

function stepsOfAllTurns(loop: Loop): number {
  if (loop.kind === 'while' || loop.to.kind !== 'number' || assigns(loop.body, loop.counter)) return MAX_STEPS;
  return Math.min(MAX_STEPS, Number(loop.to.value) * stepsOfTurn(loop, stepsOfAllTurns));
}

/** About the most that one update can cost. */
export const worstSteps = (script: Script) =>
  stepsOutsideLoops(script) +
  Math.min(MAX_STEPS, stepsOfBranches(script.blocks, stepsOfAllTurns) - stepsOfBranches(script.blocks, () => 0));

/** What an update costs besides the fuel of its loops. It loads and stores each variable, and copies each output. */
export const stepsOutsideLoops = ({ blocks, variables }: Script) =>
  stepsOfBranches(blocks, () => 0) + sum(variables, ({ kind, length = 1 }) => (kind === 'output' ? length : 1));
