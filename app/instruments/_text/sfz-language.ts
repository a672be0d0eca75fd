import { withBlockComments } from '@/ui/block-comments';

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
export const sfzLanguage = {
  languageData: { commentTokens: { line: '//' } },
  ...withBlockComments((stream) => {
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  }),
};
