import { DeclaredDialects } from './declared-dialects';
import { parseFirstDialect } from './first-dialect';
import { type Token, tokenise } from './tokens';
import type { PegCounts, Script } from './tree';

const DECLARATIONS = ['input', 'output', 'reg', 'const', 'assign', 'startup', 'local'];

/** Reads a script of any dialect, or throws a ScriptError. Only the first dialect takes its `pegs` from outside. */
export function parseScript(source: string, pegs: Partial<PegCounts> = {}): Script {
  const tokens = tokenise(source);
  const isFirst = !tokens.some((token, index) => marksLaterDialect(token, tokens[index - 1]));
  return isFirst ? parseFirstDialect(tokens, pegs) : new DeclaredDialects(tokens).script();
}

function marksLaterDialect({ kind, text }: Token, before: Token | undefined): boolean {
  if (kind === 'task' || kind === 'local' || (text === '*' && before?.text === 'when')) return true;
  return DECLARATIONS.includes(text) && (!before || before.kind === 'newline');
}
