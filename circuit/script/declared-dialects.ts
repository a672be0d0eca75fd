import { checkBits, hasAllOnes, number, outsideVector, resize, widthOf } from './expressions';
import { counted, MAX_PEGS, MAX_PRINT_LENGTH, MAX_REGISTER_BYTES, MAX_WIDTH } from './limits';
import { ALWAYS, Parser, type Precedence } from './parser';
import { type Position, ScriptError } from './script-error';
import type { Token } from './tokens';
import type { Bits, Expression, Place, PortValues, Printed, Script, Statement, TestStep, Variable } from './tree';
import { cellBytes, totalBits } from './tree';

const PORT_KINDS = new Map<string, Variable['kind']>([
  ['input', 'input'],
  ['output', 'output'],
  ['reg', 'register'],
]);
const RESERVED = ['if', 'else', 'end', 'for', 'while', 'break', 'local'];
const RADIXES = { ':b': 2, ':x': 16, '': 10 } as const;
const MAX_REPEATS = 1_000_000;

/** The released dialect and the current one, which differ in the brackets that pick bits. */
export class DeclaredDialects extends Parser {
  protected readonly precedence: Precedence = [
    ['||'],
    ['&&'],
    ['==', '!=', '<', '>'],
    ['<<', '>>'],
    ['%'],
    ['*', '/'],
    ['+', '-'],
    ['**'],
    ['^'],
    ['|', '&'],
  ];
  private readonly result: Script = { dialect: 'current', variables: [], blocks: [], tests: [] };
  /** Pegs of each side, and bytes of registers. */
  private readonly sizes = new Map<Variable['kind'], number>();
  /** Inside `len`, which reads nothing, so that it may name an output. */
  private measuring = 0;

  script(): Script {
    const { tokens } = this;
    for (tokens.skipNewlines(); tokens.next.kind !== 'end'; tokens.skipNewlines()) {
      this.declaration(tokens.next);
      tokens.expectLineEnd();
    }
    return this.result;
  }

  private declaration(opener: Token): void {
    const { tokens } = this;
    const addBlock = (condition: Expression, body: Statement[]) =>
      this.result.blocks.push({ condition, body, isStartup: opener.text === 'startup' });
    if (PORT_KINDS.has(opener.text)) this.port(PORT_KINDS.get(tokens.take().text)!);
    else if (tokens.accept('const')) {
      const name = this.newName();
      tokens.expect('=');
      this.scopes.declare(name, this.constant(`The value of ${name.text}`));
    } else if (tokens.accept('when'))
      addBlock(tokens.accept('*') ? ALWAYS : this.countBranch(this.expression(), opener), this.body(opener));
    else if (tokens.accept('startup')) addBlock(ALWAYS, this.body(opener));
    else if (tokens.accept('assign')) addBlock(ALWAYS, [this.assignment()]);
    else if (tokens.accept('@test')) this.test();
    else throw tokens.unexpected('input, output, reg, const, when, startup, assign or @test');
  }

  private newName(): Token {
    if (RESERVED.includes(this.tokens.next.text)) throw this.tokens.unexpected('a name that is no keyword');
    return this.tokens.expectKind('name', 'a name');
  }

  private optionalWidth(): number | undefined {
    const { tokens } = this;
    return tokens.accept("'") ? this.count('A width', MAX_WIDTH, () => tokens.nested(() => this.atom())) : undefined;
  }

  private port(kind: Variable['kind']): void {
    const { tokens, sizes } = this;
    const isRegister = kind === 'register';
    const width = tokens.accept("'") ? this.count('A width', MAX_WIDTH, () => this.expression()) : undefined;
    const name = this.newName();
    const variable: Variable = { name: name.text, kind, width: width ?? (isRegister ? MAX_WIDTH : 1) };
    if (isRegister && !width) variable.isUnsized = true;
    if (tokens.accept('[')) {
      variable.length = this.count("A vector's length", MAX_REGISTER_BYTES);
      tokens.expect(']');
    }
    const size = isRegister ? cellBytes(variable.width) * (variable.length ?? 1) : totalBits(variable);
    sizes.set(kind, (sizes.get(kind) ?? 0) + size);
    if (sizes.get(kind)! > (isRegister ? MAX_REGISTER_BYTES : MAX_PEGS)) {
      const most = isRegister ? `${MAX_REGISTER_BYTES / 2 ** 20} MiB of registers` : counted(MAX_PEGS, `${kind} peg`);
      throw new ScriptError(name, `A script can have at most ${most}.`);
    }
    this.scopes.declare(name, variable);
    this.result.variables.push(variable);
  }

  protected atom(): Expression {
    const { tokens } = this;
    const at = tokens.next;
    if (at.kind === 'number') return this.number(tokens.take());
    if (tokens.accept('(')) {
      const value = this.enclosed();
      const width = this.optionalWidth();
      return width ? resize(value, width, at) : value;
    }
    this.variableName('a value');
    if (at.kind === 'name' && tokens.accept('(')) {
      if (at.text === 'allOnes') return hasAllOnes(this.enclosed(), at);
      if (at.text === 'len') return number(BigInt(this.length()));
      throw new ScriptError(at, `There is no function ${at.text}. There are len and allOnes.`);
    }
    return this.valueOf(at, (variable) => {
      if (variable.kind !== 'output' || this.measuring > 0) return this.place(variable, at);
      throw new ScriptError(at, `${at.text} is an output, so it cannot be read. Keep its value in a register.`);
    });
  }

  private variableName(wanted: string): Token {
    const { tokens } = this;
    return tokens.next.kind === 'local' ? tokens.take() : tokens.expectKind('name', wanted);
  }

  private enclosed(): Expression {
    const value = this.continued();
    this.tokens.expect(')');
    return value;
  }

  private length(): number {
    const { tokens } = this;
    const whole = tokens.ahead(1) === ')' ? this.scopes.find(tokens.next.text) : undefined;
    if (whole && whole.kind !== 'number') {
      tokens.take();
      tokens.take();
      return totalBits(whole);
    }
    this.measuring++;
    const { width } = this.enclosed();
    this.measuring--;
    return width;
  }

  private number(at: Token): Expression {
    const text = at.text.replaceAll('_', '');
    if (/^[01]+b$/.test(text)) return this.literal(at, `0b${text.slice(0, -1)}`, text.length - 1);
    if (/^(\d+|0x[\da-f]+)$/i.test(text)) return this.literal(at, text);
    throw new ScriptError(at, `${at.text.slice(0, 40)} is not a number. Write 10, 1010b or 0xA.`);
  }

  private place(variable: Variable, at: Token): Place {
    const { tokens } = this;
    if (variable.length === undefined) return { variable, at };
    if (!tokens.accept('[')) throw new ScriptError(at, `${at.text} is a vector. Pick an element, as in ${at.text}[0].`);
    const place = { variable, index: this.countBranch(this.continued(), at), at };
    tokens.expect(']');
    if (place.index.kind === 'number' && place.index.value >= variable.length) {
      throw new ScriptError(at, outsideVector(place));
    }
    return place;
  }

  protected bits(): Bits | undefined {
    const { tokens } = this;
    const at = tokens.next;
    if (!tokens.accept('{') && !tokens.accept('[')) return undefined;
    if (at.text === '[') this.result.dialect = 'released';
    const fromHigh = !tokens.accept('<') && tokens.accept('>');
    const offset = this.countBranch(this.expression(), at);
    const width = tokens.acceptOnAnyLine(',') ? this.count("A slice's length", MAX_WIDTH) : 1;
    tokens.expect(at.text === '[' ? ']' : '}');
    return { offset, width, fromHigh, at };
  }

  protected counterName(): Token {
    return this.tokens.expectKind('local', 'a name that starts with $');
  }

  protected simpleStatement(): Statement {
    const { tokens } = this;
    if (tokens.accept('local')) return this.local();
    if (tokens.accept('@queueUpdate')) return { kind: 'queueUpdate' };
    if (!tokens.accept('@print')) return this.assignment();
    const isText = tokens.next.kind === 'text';
    return { kind: 'print', pieces: isText ? this.pieces(tokens.take()) : [{ value: this.expression(), radix: 10 }] };
  }

  private pieces({ text, line, column }: Token): Printed[] {
    if (text.length - 2 > MAX_PRINT_LENGTH) {
      throw new ScriptError({ line, column }, `@print takes at most ${counted(MAX_PRINT_LENGTH, 'character')}.`);
    }
    return [...text.slice(1, -1).matchAll(/(\$[A-Za-z_]\w*)(:[bx])?|\$|[^$]+/g)].map((match) => {
      const [whole, name, format = ''] = match;
      if (!name) return whole;
      const value = this.valueOf({ kind: 'local', text: name, line, column: column + 1 + match.index });
      return { value, radix: RADIXES[format as keyof typeof RADIXES] };
    });
  }

  private local(): Statement {
    const { tokens } = this;
    const name = this.counterName();
    const givenWidth = this.optionalWidth();
    const hasValue = tokens.next.text === '=' || tokens.next.text === "'=";
    if (!hasValue && !givenWidth) throw new ScriptError(name, `${name.text} needs a width or a value.`);
    const value = hasValue ? this.assignedValue(name.text, givenWidth) : number(0n, givenWidth);
    const variable: Variable = { name: name.text, kind: 'local', width: value.width };
    this.scopes.declare(name, variable);
    return { kind: 'assign', place: { variable, at: name }, value };
  }

  private assignment(): Statement {
    const name = this.variableName('a statement');
    const place = this.place(this.writable(name), name);
    const bits = this.bits();
    if (bits) checkBits(bits, place.variable.width);
    const value = this.assignedValue(bits ? 'its place' : name.text, (bits ?? place.variable).width);
    return { kind: 'assign', place, bits, value };
  }

  private assignedValue(name: string, width: number | undefined): Expression {
    const { tokens } = this;
    const truncates = tokens.acceptOnAnyLine("'=");
    if (!truncates) tokens.expect('=');
    const at = tokens.nextPastNewlines;
    const value = this.continued();
    if (!width) return value;
    const needed = value.kind === 'number' ? widthOf(value.value) : value.width;
    // Real mods assign a register of no stated width to an output of one bit.
    if (needed <= width || truncates || value.isUnsized) return resize(value, width, at);
    throw this.tooWide(at, needed, name, width, " Use '= to cut it off.");
  }

  private test(): void {
    const { tokens } = this;
    const { tests } = this.result;
    const name = tokens.next.kind === 'text' ? tokens.take().text.slice(1, -1) : `Test ${tests.length + 1}`;
    const steps: TestStep[] = [];
    tokens.expect('(');
    while (!tokens.acceptOnAnyLine(')')) {
      tokens.skipNewlines();
      const at = tokens.next;
      if (tokens.accept('+')) {
        if (steps.length === 0) throw new ScriptError(at, 'There is no step before this one to repeat.');
        const times = this.count('A repeat', MAX_REPEATS, () => this.number(tokens.expectKind('number', 'a number')));
        steps.push({ ...steps.at(-1)!, times, at });
      } else {
        const inputs = this.portValues('input');
        tokens.expect('=>');
        steps.push({ inputs, outputs: this.portValues('output'), times: 1, at });
      }
      if (tokens.nextPastNewlines.text !== ')') tokens.expect(',');
    }
    tests.push({ name, steps });
  }

  private portValues(kind: 'input' | 'output'): PortValues[] {
    const { tokens } = this;
    const all: PortValues[] = [];
    while (tokens.next.kind === 'name') {
      const name = tokens.take();
      const port = this.scopes.get(name);
      if (port.kind !== kind) throw new ScriptError(name, `${name.text} is not an ${kind}.`);
      if (all.some((other) => other.port === port)) throw new ScriptError(name, `${name.text} is given twice.`);
      tokens.expect('(');
      const values = tokens.list(() => this.testValue(port, tokens.nextPastNewlines));
      if (values.length > (port.length ?? 1)) {
        throw new ScriptError(name, `${name.text} takes ${counted(port.length ?? 1, 'value')}, not ${values.length}.`);
      }
      all.push({ port, values });
    }
    return all;
  }

  private testValue({ name, width }: Variable, at: Position): bigint {
    const { value } = this.constant("A test's value");
    if (widthOf(value) > width) throw this.tooWide(at, widthOf(value), name, width);
    return value;
  }
}
