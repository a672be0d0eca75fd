import { counted, MAX_DEPTH, MAX_SOURCE_LENGTH } from './limits';
import { type Position, ScriptError } from './script-error';

export const TOKEN_PATTERNS = {
  space: /[^\S\r\n]+/,
  comment: /(?:#|\/\/).*|\/\*[\s\S]*?\*\//,
  newline: /\r\n|[\r\n;]/,
  number: /\d\w*/,
  name: /[A-Za-z_]\w*/,
  local: /\$[A-Za-z_]\w*/,
  task: /@\w+/,
  text: /"[^"\r\n]*"/,
  symbol: /'=(?!=)|=>|[=!<>]=|<<|>>|\*\*|&&|\|\||\.\.|\/(?!\*)|[-+*%&|^!~<>=?:,'()[\]{}]/,
};

const KINDS = Object.keys(TOKEN_PATTERNS) as (keyof typeof TOKEN_PATTERNS)[];
const ANY_TOKEN = Object.values(TOKEN_PATTERNS)
  .map(({ source }) => `(${source})`)
  .join('|');

export interface Token extends Position {
  kind: (typeof KINDS)[number] | 'end';
  text: string;
}

/** All dialects are made of the same tokens. Leaves out spaces, comments and blank lines, and closes with an `end`. */
export function tokenise(text: string): Token[] {
  const source = text.replace(/^\uFEFF/, '');
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new ScriptError(
      { line: 1, column: 1 },
      `A script can have at most ${counted(MAX_SOURCE_LENGTH, 'character')}.`,
    );
  }
  const pattern = new RegExp(ANY_TOKEN, 'y');
  const tokens: Token[] = [];
  let line = 1;
  let lineStart = 0;
  while (pattern.lastIndex < source.length) {
    const start = pattern.lastIndex;
    const at = { line, column: start - lineStart + 1 };
    const match = pattern.exec(source);
    if (!match) throw new ScriptError(at, whyNoToken(source.slice(start)));
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined)!;
    const isBlankLine = kind === 'newline' && tokens.at(-1)?.kind === 'newline';
    if (kind !== 'space' && kind !== 'comment' && !isBlankLine) tokens.push({ kind, text: match[0], ...at });
    if (kind !== 'newline' && kind !== 'comment') continue;
    for (const lineEnd of match[0].matchAll(/\r\n?|\n/g)) {
      line++;
      lineStart = start + lineEnd.index + lineEnd[0].length;
    }
  }
  tokens.push({ kind: 'end', text: '', line, column: source.length - lineStart + 1 });
  return tokens;
}

function whyNoToken(rest: string): string {
  if (rest.startsWith('/*')) return 'This comment is never closed with */.';
  if (rest.startsWith('"')) return 'This text is not closed with " on its line.';
  return `The character ${JSON.stringify(String.fromCodePoint(rest.codePointAt(0)!))} cannot be used here.`;
}

export class TokenReader {
  private index = 0;
  private depth = 0;

  constructor(private readonly tokens: Token[]) {}

  get next(): Token {
    return this.tokens[this.index]!;
  }

  get nextPastNewlines(): Token {
    return this.tokens[this.index + (this.next.kind === 'newline' ? 1 : 0)]!;
  }

  /** The text of a token further on. */
  ahead(count: number): string | undefined {
    return this.tokens[this.index + count]?.text;
  }

  take(): Token {
    const { next } = this;
    if (next.kind !== 'end') this.index++;
    return next;
  }

  accept(text: string): boolean {
    if (this.next.text !== text) return false;
    this.take();
    return true;
  }

  /** For what may stand at the start of a line and continue the one before. */
  acceptOnAnyLine(text: string): boolean {
    if (this.nextPastNewlines.text !== text) return false;
    this.skipNewlines();
    return this.accept(text);
  }

  expect(text: string): void {
    if (!this.acceptOnAnyLine(text)) throw this.unexpected(`"${text}"`);
  }

  expectKind(kind: Token['kind'], wanted: string): Token {
    if (this.next.kind !== kind) throw this.unexpected(wanted);
    return this.take();
  }

  expectLineEnd(): void {
    if (this.next.kind !== 'end') this.expectKind('newline', 'the end of the line');
  }

  skipNewlines(): void {
    if (this.next.kind === 'newline') this.take();
  }

  /** One item or more, between commas, and then the closing parenthesis. */
  list<Item>(readItem: () => Item): [Item, ...Item[]] {
    const items: [Item, ...Item[]] = [readItem()];
    while (this.acceptOnAnyLine(',')) items.push(readItem());
    this.expect(')');
    return items;
  }

  /** Every recursion of the parser goes through this, so no text can overflow the stack. */
  nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_DEPTH) throw tooDeep(this.next);
    const result = read();
    this.depth--;
    return result;
  }

  unexpected(wanted: string): ScriptError {
    const { kind, text } = this.next;
    const ends: Partial<Record<Token['kind'], string>> = {
      end: 'the end of the script',
      newline: 'the end of the line',
    };
    return new ScriptError(this.next, `Expected ${wanted}, but found ${ends[kind] ?? `"${text.slice(0, 40)}"`}.`);
  }
}

export const tooDeep = (at: Position) => new ScriptError(at, `This is nested more than ${MAX_DEPTH} deep.`);
