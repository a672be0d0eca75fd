import { COMPARISONS, EDGES } from './condition';

export interface Span {
  from: number;
  to: number;
}

export interface Token extends Span {
  kind: 'name' | 'number' | 'keyword' | 'unclosed' | 'stray';
  /** A keyword in its usual spelling, or a name without its quotes. */
  text: string;
}

export const TESTS = [...Object.keys(COMPARISONS), ...Object.keys(EDGES)];
const KEYWORDS = new Set([...TESTS, 'and', 'or', 'not', 'tick', 'on', 'off', '(', ')']);
const SPELLINGS = new Map([
  ['==', '='],
  ['<>', '!='],
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
]);

const WORD = String.raw`[\p{L}\p{N}_@][\p{L}\p{M}\p{N}_.]*`;
const INDEX = String.raw`(?:\[\d+\])*`;
// A phone's keyboard curls the quotes.
const TOKEN = new RegExp(
  String.raw`(?:"((?:[^"]|"")*)("?)|[“„]([^“”]*)([“”]?))(${INDEX})|(${WORD}${INDEX})|[=!<>]=|<>|&&|\|\||\S`,
  'gu',
);

export function tokenize(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map((match) => {
    const [whole, straight, straightEnd, curly, curlyEnd, index, word] = match;
    const span = { from: match.index, to: match.index + whole.length };
    const quoted = straight?.replaceAll('""', '"') ?? curly;
    if (quoted !== undefined)
      return { kind: straightEnd || curlyEnd ? 'name' : 'unclosed', text: quoted + index, ...span };
    const keyword = SPELLINGS.get(whole) ?? whole.toLowerCase();
    if (KEYWORDS.has(keyword)) return { kind: 'keyword', text: keyword, ...span };
    if (!word) return { kind: 'stray', text: whole, ...span };
    return { kind: /^\d/.test(word) ? 'number' : 'name', text: whole, ...span };
  });
}

/** A name as it is written in a condition. */
export function quoteName(name: string): string {
  const [token] = tokenize(name);
  return token?.kind === 'name' && token.text === name ? name : `"${name.replaceAll('"', '""')}"`;
}
