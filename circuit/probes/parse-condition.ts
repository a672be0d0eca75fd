import type { PegAddress } from '@/circuit/signals/peg-address';
import { COMPARISONS, type Condition, EDGES, type Operand } from './condition';
import { quoteName, type Span, type Token, tokenize } from './condition-tokens';
import type { Names } from './names';
import { parseNumber } from './numbers';

export const MOST_CONDITION_LENGTH = 10_000;
const MOST_NESTING = 100;

export class ConditionError extends Error {
  constructor(
    cause: string,
    readonly span: Span,
  ) {
    super(cause);
  }
}

/**
 * Throws a ConditionError.
 *
 *     condition = all { "or" all }
 *     all       = one { "and" one }
 *     one       = "not" one | "(" condition ")" | name [ edge ] | operand comparison operand
 *     operand   = name | number | "on" | "off" | "tick"
 */
export function parseCondition(source: string, names: Names): Condition {
  if (source.length > MOST_CONDITION_LENGTH) {
    const span = { from: MOST_CONDITION_LENGTH, to: source.length };
    throw new ConditionError(`A condition has at most ${MOST_CONDITION_LENGTH} characters.`, span);
  }
  return new Parser(source, names).whole();
}

const pegsOf = (operand: Operand) => (operand !== 'tick' && 'pegs' in operand ? operand.pegs : undefined);
const numberOf = (operand: Operand) => (operand !== 'tick' && 'number' in operand ? operand.number : undefined);

class Parser {
  private readonly tokens: Token[];
  private next = 0;

  constructor(
    private readonly source: string,
    private readonly names: Names,
  ) {
    this.tokens = tokenize(source);
  }

  whole(): Condition {
    const unclosed = this.tokens.find(({ kind }) => kind === 'unclosed');
    if (unclosed) throw new ConditionError('The quotation mark is never closed.', unclosed);
    const condition = this.joined('or', 0);
    if (this.next < this.tokens.length) this.expected('"and", "or" or the end');
    return condition;
  }

  private joined(type: 'or' | 'and', depth: number): Condition {
    const of: Condition[] = [];
    do of.push(type === 'or' ? this.joined('and', depth) : this.one(depth));
    while (this.take(type));
    return of.length === 1 ? of[0]! : { type, of };
  }

  private one(depth: number): Condition {
    if (depth > MOST_NESTING) this.fail(`A condition nests at most ${MOST_NESTING} deep.`, this.next - 1);
    if (this.take('not')) return { type: 'not', of: this.one(depth + 1) };
    if (!this.take('(')) return this.test();
    const inner = this.joined('or', depth + 1);
    if (!this.take(')')) this.expected('"and", "or" or ")"');
    return inner;
  }

  private test(): Condition {
    const first = this.next;
    const left = this.operand();
    const comparison = this.takeKeyOf(COMPARISONS);
    if (comparison) {
      const right = this.operand();
      if (numberOf(left) !== undefined && numberOf(right) !== undefined)
        this.fail('This compares two numbers. If one is a name, put it in quotation marks.', first);
      if (comparison === '=' || comparison === '!=') this.checkFit(pegsOf(left) ?? pegsOf(right), [left, right], first);
      return { type: 'compare', comparison, left, right };
    }
    const pegs = pegsOf(left);
    const edge = this.takeKeyOf(EDGES);
    if (pegs)
      return edge ? { type: 'edge', edge, pegs } : { type: 'compare', comparison: '!=', left, right: { number: 0n } };
    if (left === 'tick') this.fail('Compare tick with a number, as in tick = 100.', first);
    return this.fail(`${this.tokens[first]!.text} is a number. If it is a name, put it in quotation marks.`, first);
  }

  private checkFit(pegs: PegAddress[] | undefined, sides: Operand[], first: number): void {
    const number = sides.map(numberOf).find((side) => side !== undefined);
    if (!pegs || !number || number >> BigInt(pegs.length) === 0n) return;
    this.fail(`${number} does not fit in ${pegs.length === 1 ? 'one bit' : `${pegs.length} bits`}.`, first);
  }

  private operand(): Operand {
    if (this.take('tick')) return 'tick';
    if (this.take('on')) return { number: 1n };
    if (this.take('off')) return { number: 0n };
    const token = this.tokens[this.next];
    if (token?.kind !== 'name' && token?.kind !== 'number') return this.expected('a name, a number or "tick"');
    this.next++;
    const number = token.kind === 'number' ? parseNumber(token.text) : undefined;
    if (number !== undefined) return { number };
    const found = this.names.find(token.text);
    if (found.length === 1) return { pegs: found[0]!.pegs };
    if (found.length > 1)
      this.fail(
        `${found.length} signals are named ${quoteName(token.text)}. Probe one and rename it, or use its address.`,
        this.next - 1,
      );
    if (token.kind === 'number') this.fail(`${token.text} is not a number. Write 12, 0xC or 0b1100.`, this.next - 1);
    const [close] = this.names.like(token.text, 1);
    const hint = close === undefined ? '' : ` Did you mean ${quoteName(close)}?`;
    return this.fail(`No probe or signal is named ${quoteName(token.text)}.${hint}`, this.next - 1);
  }

  private take(keyword: string): boolean {
    const token = this.tokens[this.next];
    if (token?.kind !== 'keyword' || token.text !== keyword) return false;
    this.next++;
    return true;
  }

  private takeKeyOf<Key extends string>(table: Record<Key, unknown>): Key | undefined {
    return (Object.keys(table) as Key[]).find((key) => this.take(key));
  }

  private expected(what: string): never {
    const { source } = this;
    const span = this.tokens[this.next] ?? { from: source.length, to: source.length };
    const found = source.slice(span.from, span.to);
    throw new ConditionError(found ? `Expected ${what}, but found ${found}.` : `Expected ${what} at the end.`, span);
  }

  /** Blames the tokens from `first` to the last one read. */
  private fail(cause: string, first: number): never {
    throw new ConditionError(cause, { from: this.tokens[first]!.from, to: this.tokens[this.next - 1]!.to });
  }
}
