import { binary, checkBits, hasAllOnes, isTrue, join, resize, widthOf } from './expressions';
import { counted, MAX_WIDTH } from './limits';
import { ALWAYS, Parser, type Precedence } from './parser';
import { ScriptError } from './script-error';
import type { Token } from './tokens';
import type { Bits, Block, Expression, PegCounts, Script, Statement, Variable } from './tree';

const SLOTS = { in: 'input', mem: 'register', out: 'output' } as const;
type Slot = keyof typeof SLOTS;
type Widths = Partial<Record<Slot, number>>;

const slotOf = (text = '') => (Object.hasOwn(SLOTS, text) ? (text as Slot) : undefined);

/**
 * This dialect declares nothing: `in` and `out` are as wide as the part that runs it. A width that is not given is
 * measured by reading the script once, and each slot's may depend on those before it.
 */
export function parseFirstDialect(tokens: Token[], { inputs, outputs }: Partial<PegCounts>): Script {
  if (Math.max(inputs ?? 0, outputs ?? 0) > MAX_WIDTH) {
    throw new ScriptError(
      tokens[0]!,
      `A script of the first dialect can have at most ${MAX_WIDTH} inputs and outputs.`,
    );
  }
  const widths: Widths = { in: inputs, out: outputs };
  for (const slot of ['in', 'mem', 'out'] as const) widths[slot] ??= new FirstDialect(tokens, widths).measure(slot);
  return new FirstDialect(tokens, widths).script();
}

/** Numbers are binary, and index 0 is the leftmost digit. */
class FirstDialect extends Parser {
  protected readonly precedence: Precedence = [
    ['==', '!=', '<', '>', '<=', '>='],
    ['<<', '>>'],
    ['+', '-'],
    ['*', '/', '%'],
    ['&'],
    ['|'],
    ['^'],
  ];
  private readonly variables: Variable[] = [];
  private readonly widthsUsed = { in: 0, mem: 0, out: 0 };
  /** The slot that the latest atom named, which is what an index after it selects from. */
  private lastSlot: Slot | undefined;
  private readonly decimals = new Set<Expression>();

  constructor(
    tokens: Token[],
    private readonly widths: Widths,
  ) {
    super(tokens);
    for (const [name, kind] of Object.entries(SLOTS)) {
      const variable = { name, kind, width: widths[name as Slot] ?? MAX_WIDTH };
      this.scopes.declare({ ...this.tokens.next, text: name }, variable);
      if (variable.width > 0) this.variables.push(variable);
    }
  }

  measure(slot: Slot): number {
    this.script();
    return this.widthsUsed[slot];
  }

  script(): Script {
    const { tokens } = this;
    const blocks: Block[] = [];
    for (tokens.skipNewlines(); tokens.next.kind !== 'end'; tokens.skipNewlines()) {
      const opener = tokens.next;
      if (!['when', 'once', 'any'].includes(opener.text))
        throw tokens.unexpected('"when", "once", "any" or a declaration');
      const condition = tokens.take().text === 'when' ? this.countBranch(this.condition(), opener) : ALWAYS;
      blocks.push({ condition, body: this.body(opener), isStartup: opener.text === 'once' });
    }
    return { dialect: 'first', variables: this.variables, blocks, tests: [] };
  }

  /** A single `=` matches a pattern, which must be as wide as what it is matched with. */
  protected override condition(): Expression {
    const { tokens } = this;
    const wholeSlot = ['=', '=='].includes(tokens.ahead(1) ?? '') ? slotOf(tokens.next.text) : undefined;
    const left = this.expression();
    const at = tokens.next;
    if (!tokens.accept('=')) {
      if (wholeSlot && left.kind === 'binary') this.need(wholeSlot, left.right.width);
      return left;
    }
    const right = this.expression();
    if (wholeSlot) this.need(wholeSlot, right.width);
    const matches = this.decimals.has(right) ? right.width <= left.width : right.width === left.width;
    if (!matches && !(wholeSlot && this.widths[wholeSlot] === undefined)) {
      throw new ScriptError(at, `This compares ${counted(left.width, 'bit')} with a pattern of ${right.width}.`);
    }
    return binary('==', left, right, at);
  }

  protected atom(): Expression {
    const at = this.tokens.next;
    const value = this.plainAtom(at);
    this.lastSlot = slotOf(at.text);
    if (this.lastSlot) this.needOneBit(at, this.lastSlot);
    return value;
  }

  private plainAtom(at: Token): Expression {
    const { tokens } = this;
    if (at.kind === 'number') return this.number(false);
    if (tokens.accept('(')) return join(this.operands(), at);
    tokens.expectKind('name', 'a value');
    if (!tokens.accept('(')) return this.valueOf(at);
    if (at.text === 'trunc') {
      const value = this.continued();
      tokens.expect(',');
      const width = this.count('A width', MAX_WIDTH);
      tokens.expect(')');
      return resize(value, width, at);
    }
    if (at.text !== 'and' && at.text !== 'or') throw new ScriptError(at, `There is no function ${at.text}.`);
    const operands = this.operands();
    if (operands.length === 1) return (at.text === 'and' ? hasAllOnes : isTrue)(operands[0], at);
    return operands.reduce((left, right) => binary(at.text === 'and' ? '&' : '|', left, right, at));
  }

  private operands() {
    return this.tokens.list(() => this.continued());
  }

  private number(isIndex: boolean): Expression {
    const at = this.tokens.take();
    if (!/^\d+$/.test(at.text)) throw new ScriptError(at, `${at.text} is not a number. Write 1010 or 10'.`);
    if (!this.tokens.accept("'") && !isIndex && /^[01]+$/.test(at.text)) {
      return this.literal(at, `0b${at.text}`, at.text.length);
    }
    const value = this.literal(at, at.text);
    this.decimals.add(value);
    return value;
  }

  /** An index that is one number is decimal. */
  private index(): Expression {
    const { tokens } = this;
    const isBare = tokens.next.kind === 'number' && [']', '..'].includes(tokens.ahead(1) ?? '');
    return isBare ? this.number(true) : this.expression();
  }

  protected bits(wholeWidth: number): Bits | undefined {
    const { tokens, lastSlot } = this;
    const at = tokens.next;
    if (!tokens.accept('[')) return undefined;
    const offset = this.countBranch(this.index(), at);
    let width = 1;
    if (tokens.accept('..')) {
      const start = Number(this.constant('A range', () => offset).value);
      const end = tokens.next.text === ']' ? wholeWidth : this.count("A range's end", MAX_WIDTH, () => this.index());
      width = end - start;
      if (width < 1) throw new ScriptError(at, 'This range is empty.');
    }
    tokens.expect(']');
    if (lastSlot)
      this.need(lastSlot, width + (offset.kind === 'number' ? Number(offset.value) : 2 ** offset.width - 1));
    this.lastSlot = undefined;
    return { offset, width, fromHigh: true, at };
  }

  protected counterName(): Token {
    return this.tokens.expectKind('name', 'a name');
  }

  protected simpleStatement(): Statement {
    const { tokens, scopes } = this;
    if (tokens.accept('update')) return { kind: 'queueUpdate' };
    const name = tokens.expectKind('name', 'a statement');
    if (!scopes.find(name.text) && tokens.next.text === '=') {
      tokens.take();
      const value = resize(this.expression(), MAX_WIDTH, name);
      const variable: Variable = { name: name.text, kind: 'local', width: MAX_WIDTH };
      scopes.declare(name, variable);
      return { kind: 'assign', place: { variable, at: name }, value };
    }
    const variable = this.writable(name);
    const slot = slotOf(name.text);
    if (slot) this.needOneBit(name, slot);
    this.lastSlot = slot;
    const bits = this.bits(variable.width);
    if (bits) checkBits(bits, variable.width);
    tokens.expect('=');
    const at = tokens.next;
    const value = this.expression();
    if (slot && !bits) this.need(slot, value.width);
    const { width } = bits ?? variable;
    if (value.kind === 'number' && widthOf(value.value) > width) {
      throw this.tooWide(at, widthOf(value.value), bits ? 'its place' : name.text, width);
    }
    return { kind: 'assign', place: { variable, at: name }, bits, value: resize(value, width, at) };
  }

  private needOneBit(at: Token, slot: Slot): void {
    if (this.widths[slot] === 0) throw new ScriptError(at, `The part has no ${SLOTS[slot]}s.`);
    this.need(slot, 1);
  }

  private need(slot: Slot, width: number): void {
    this.widthsUsed[slot] = Math.min(MAX_WIDTH, Math.max(this.widthsUsed[slot], width));
  }
}
