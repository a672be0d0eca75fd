import { EDGES } from './condition';
import { quoteName, TESTS, type Token, tokenize } from './condition-tokens';
import type { Names } from './names';

const MOST_NAMES = 8;
const JOINS = ['and', 'or'];

const isOperand = ({ kind, text }: Token) => kind !== 'keyword' || ['tick', 'on', 'off'].includes(text);
const isComparison = (token?: Token) => token?.kind === 'keyword' && /[=<>]/.test(token.text);

/** The words that can come next, each with the text that choosing it gives. They complete a word that is begun. */
export function suggestCondition(typed: string, names: Names): { word: string; text: string }[] {
  const tokens = tokenize(typed);
  const last = tokens.at(-1);
  const isBegun = last?.to === typed.length && (last.kind !== 'keyword' || /\w$/.test(typed));
  const begun = isBegun ? tokens.pop() : undefined;
  const start = begun?.text ?? '';
  const before = typed.slice(0, begun?.from).replace(/[^\s(]$/, '$& ');
  const keywords = (words: string[]) => words.filter((word) => word.startsWith(start.toLowerCase()));

  function words(): string[] {
    const previous = tokens.at(-1);
    if (previous && isOperand(previous)) {
      if (isComparison(tokens.at(-2))) return keywords(JOINS);
      return keywords(previous.kind === 'name' ? [...TESTS, ...JOINS] : TESTS.filter((test) => !(test in EDGES)));
    }
    if (previous && (previous.text === ')' || previous.text in EDGES)) return keywords(JOINS);
    if (!isComparison(previous)) return [...names.like(start, MOST_NAMES).map(quoteName), ...keywords(['tick', 'not'])];
    // Most often a number follows.
    return !begun || begun.kind === 'number'
      ? []
      : [...keywords(['on', 'off']), ...names.like(start, MOST_NAMES).map(quoteName)];
  }

  return words().map((word) => ({ word, text: `${before}${word} ` }));
}
