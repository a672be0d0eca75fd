import type { StreamParser } from '@codemirror/language';

const TOKENS: [RegExp, string | null][] = [
  [/^\/\/.*/, 'comment'],
  [/^<\w+>/, 'keyword'],
  [/^#(include|define)\b/, 'meta'],
  [/^[\w$]+(?==)/, 'propertyName'],
  [/^\$\w+/, 'variableName'],
  [/^"[^"]*"/, 'string'],
  [/^(-?[\d.]+|[a-g][#b]?-?\d)(?=\s|$)/i, 'number'],
  [/^[\w#.]+/, null],
];

/** Only colours the text. What it means is the sampler's parser's to say. */
export const sfzLanguage: StreamParser<{ isInComment: boolean }> = {
  languageData: { commentTokens: { line: '//' } },
  startState: () => ({ isInComment: false }),
  token(stream, state) {
    if (state.isInComment || stream.match('/*')) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return 'comment';
    }
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
};
