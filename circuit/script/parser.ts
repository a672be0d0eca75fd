import { binary, choice, isTrue, not, number, read, slice, widthOf } from './expressions';
import { counted, MAX_BRANCHES, MAX_LOOPS, MAX_WIDTH } from './limits';
import { Scopes } from './scopes';
import { type Position, ScriptError } from './script-error';
import { type Token, TokenReader } from './tokens';
import type { Bits, Branch, Expression, Operator, Place, Statement, Variable } from './tree';

export const ALWAYS = number(1n);

/** Binary operators in groups, the loosest first. */
export type Precedence = readonly (readonly (Operator | '&&' | '||')[])[];

/** The grammar that the dialects share: operators, conditions and loops. */
export abstract class Parser {
  protected readonly tokens: TokenReader;
  protected readonly scopes = new Scopes();
  protected abstract readonly precedence: Precedence;
  private loopCount = 0;
  private branchCount = 0;

  constructor(tokens: Token[]) {
    this.tokens = new TokenReader(tokens);
  }

  /** A number, a name, a call, or what is in parentheses. */
  protected abstract atom(): Expression;
  /** The next selection of bits, if one follows a value of this width. */
  protected abstract bits(wholeWidth: number): Bits | undefined;
  protected abstract counterName(): Token;
  /** Any but `if`, `for`, `while` and `break`. */
  protected abstract simpleStatement(): Statement;

  protected expression(): Expression {
    const { tokens } = this;
    return tokens.nested(() => {
      const value = this.operation(0);
      const at = tokens.nextPastNewlines;
      if (!tokens.acceptOnAnyLine('?')) return value;
      this.countBranch(value, at);
      const ifTrue = this.continued();
      tokens.expect(':');
      return choice(value, ifTrue, this.continued(), at);
    });
  }

  /** An expression that may start on a later line. */
  protected continued(): Expression {
    this.tokens.skipNewlines();
    return this.expression();
  }

  protected condition(): Expression {
    return this.expression();
  }

  private operation(loosest: number): Expression {
    const { tokens, precedence } = this;
    let left = this.operand();
    for (;;) {
      const at = tokens.nextPastNewlines;
      const level = precedence.findIndex((group) => group.some((operator) => operator === at.text));
      if (level < 0 && (at.text === '<=' || at.text === '>=')) {
        throw new ScriptError(at, `This dialect has no ${at.text}. Write !(a ${at.text === '<=' ? '>' : '<'} b).`);
      }
      if (level < loosest) return left;
      tokens.expect(at.text);
      tokens.skipNewlines();
      const right = tokens.nested(() => this.operation(level + 1));
      if (at.text === '**' && (left.kind !== 'number' || right.kind !== 'number')) this.countLoop(at);
      if (at.text === '/' || at.text === '%') this.countBranch(right, at);
      if (at.text === '&&' || at.text === '||') this.countBranch(left, at);
      if (at.text === '&&') left = choice(left, isTrue(right, at), number(0n), at);
      else if (at.text === '||') left = choice(left, ALWAYS, isTrue(right, at), at);
      else left = binary(at.text as Operator, left, right, at);
    }
  }

  private operand(): Expression {
    const { tokens } = this;
    const at = tokens.next;
    if (tokens.accept('!') || tokens.accept('~')) return tokens.nested(() => not(this.operand(), at));
    let value = this.atom();
    for (let bits = this.bits(value.width); bits; bits = this.bits(value.width)) value = slice(value, bits);
    return value;
  }

  /** `digits` is as BigInt reads it. */
  protected literal(at: Token, digits: string, width?: number): Expression {
    const value = BigInt(digits);
    if ((width ?? widthOf(value)) > MAX_WIDTH)
      throw new ScriptError(at, `A number can have at most ${MAX_WIDTH} bits.`);
    return number(value, width);
  }

  protected constant(what: string, readValue = () => this.continued()): Expression & { kind: 'number' } {
    const at = this.tokens.next;
    const value = readValue();
    if (value.kind !== 'number') throw new ScriptError(at, `${what} must be constant.`);
    return value;
  }

  protected count(what: string, most: number, readValue?: () => Expression): number {
    const at = this.tokens.next;
    const { value } = this.constant(what, readValue);
    if (value < 1 || value > most) throw new ScriptError(at, `${what} must be from 1 to ${most}, not ${value}.`);
    return Number(value);
  }

  protected writable(name: Token): Variable {
    const meaning = this.scopes.get(name);
    if (meaning.kind !== 'number' && meaning.kind !== 'input') return meaning;
    const what = meaning.kind === 'input' ? 'an input' : 'a constant';
    throw new ScriptError(name, `${name.text} is ${what}, so it cannot be assigned.`);
  }

  protected valueOf(name: Token, placeOf = (variable: Variable): Place => ({ variable, at: name })): Expression {
    const meaning = this.scopes.get(name);
    return meaning.kind === 'number' ? meaning : read(placeOf(meaning));
  }

  /** Statements up to an `end`, which is taken. */
  protected body(opener: Token): Statement[] {
    const statements = this.statements(opener);
    this.tokens.expect('end');
    return statements;
  }

  private statements(opener: Token): Statement[] {
    const { tokens } = this;
    const statements: Statement[] = [];
    const readAll = () => {
      for (;;) {
        tokens.expectLineEnd();
        tokens.skipNewlines();
        if (tokens.next.kind === 'end') throw new ScriptError(opener, `This "${opener.text}" has no "end".`);
        if (tokens.next.text === 'end' || tokens.next.text === 'else') return statements;
        statements.push(this.statement());
      }
    };
    return tokens.nested(() => this.scopes.inner(readAll));
  }

  private statement(): Statement {
    const { tokens } = this;
    const at = tokens.next;
    if (tokens.accept('if')) return { kind: 'if', branches: this.branches(at) };
    if (at.text === 'for' || at.text === 'while') this.countLoop(at);
    if (tokens.accept('for')) return this.forLoop(at);
    if (tokens.accept('while')) return { kind: 'while', condition: this.condition(), body: this.body(at), at };
    return tokens.accept('break') ? { kind: 'break' } : this.simpleStatement();
  }

  private branches(opener: Token): Branch[] {
    const { tokens } = this;
    const branches: Branch[] = [];
    do {
      const at = tokens.next;
      branches.push({ condition: this.countBranch(this.condition(), at), body: this.statements(opener) });
      if (tokens.accept('end')) return branches;
      tokens.expect('else');
    } while (tokens.accept('if'));
    return [...branches, { condition: ALWAYS, body: this.body(opener) }];
  }

  private forLoop(at: Token): Statement {
    const { tokens, scopes } = this;
    const name = this.counterName();
    const from = tokens.acceptOnAnyLine('from') ? this.expression() : number(0n);
    tokens.expect('to');
    const to = this.expression();
    const width = to.kind === 'number' && to.value > 0n ? widthOf(to.value - 1n) : to.width;
    const counter: Variable = { name: name.text, kind: 'local', width };
    return scopes.inner(() => {
      scopes.declare(name, counter);
      return { kind: 'for', counter, from, to, body: this.body(at), at };
    });
  }

  private countLoop(at: Position): void {
    if (++this.loopCount <= MAX_LOOPS) return;
    throw new ScriptError(at, `A script can have at most ${counted(MAX_LOOPS, 'loop')} and powers.`);
  }

  /** For a value that the compiled code must test, unless it is constant. Returns it. */
  protected countBranch(value: Expression, at: Position): Expression {
    if (value.kind === 'number' || ++this.branchCount <= MAX_BRANCHES) return value;
    const most = counted(MAX_BRANCHES, 'condition');
    throw new ScriptError(at, `A script can have at most ${most}, divisors and indexes that are not constant.`);
  }

  protected tooWide(at: Position, width: number, name: string, room: number, advice = ''): ScriptError {
    return new ScriptError(at, `This value needs ${width} bits, but ${name} has ${room}.${advice}`);
  }
}
