// The search box's language, for the server and the browser alike.

export const QUALIFIERS = [
  'is',
  'type',
  'status',
  'priority',
  'label',
  'assignee',
  'author',
  'version',
  'fixed',
  'votes',
  'created',
  'updated',
  'closed',
  'number',
  'no',
  'has',
  'sort',
] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

export const LONGEST_SEARCH = 500;

/** A word, a quoted phrase or a qualifier. */
export interface Clause {
  /** As it was typed, and where. */
  source: string;
  start: number;
  isNegated: boolean;
  qualifier?: Qualifier;
  /** Of a qualifier, any of which may hold. Otherwise the one word or phrase. */
  values: string[];
  isQuoted: boolean;
}

// A dash negates only before a letter or a quote: -1 and --verbose are text. A quote that is still open ends with the text.
const CLAUSE = new RegExp(
  `(-(?=[\\p{L}"]))?(?:(${QUALIFIERS.join('|')}):((?:"[^"]*"?|[^\\s"])*)|"([^"]*)"?|(\\S+))`,
  'giu',
);

/** In a quoted value, a doubled quote stands for one. */
function valuesOf(list: string): string[] {
  const values = list.match(/(?:"[^"]*"?|[^,"])+/g) ?? [];
  return values.map((value) => value.replace(/^"|"$/g, '').replaceAll('""', '"').trim()).filter(Boolean);
}

/** Any text parses. An unknown qualifier, such as `error:CS0103`, is a word. */
export function parseSearch(text: string): Clause[] {
  // Phones type curly quotes.
  return Array.from(text.replace(/[“”„]/g, '"').matchAll(CLAUSE), (match) => {
    const [source, dash, name, list = '', phrase, word] = match;
    const qualifier = QUALIFIERS.find((known) => known === name?.toLowerCase());
    return {
      source,
      start: match.index,
      isNegated: dash !== undefined,
      qualifier,
      values: qualifier ? valuesOf(list) : [phrase ?? word ?? source],
      isQuoted: phrase !== undefined,
    };
  });
}

export function writeQualifier(qualifier: Qualifier, values: string[]): string {
  const quoted = values.map((value) => (/[\s,"]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value));
  return `${qualifier}:${quoted.join(',')}`;
}

const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const asking = (qualifier: Qualifier) => (clause: Clause) => clause.qualifier === qualifier && !clause.isNegated;

export function chosenValues(text: string, qualifier: Qualifier): string[] {
  return parseSearch(text)
    .filter(asking(qualifier))
    .flatMap((clause) => clause.values);
}

export const isChosen = (text: string, qualifier: Qualifier, value: string) =>
  chosenValues(text, qualifier).some((chosen) => isSame(chosen, value));

/** The search with these as the qualifier's values, and all else as it was typed. */
export function withValues(text: string, qualifier: Qualifier, values: string[]): string {
  const others = parseSearch(text).filter((clause) => !asking(qualifier)(clause));
  const written = values.length > 0 ? [writeQualifier(qualifier, values)] : [];
  return [...written, ...others.map((clause) => clause.source)].join(' ');
}

export function withValueToggled(text: string, qualifier: Qualifier, value: string): string {
  const others = chosenValues(text, qualifier).filter((chosen) => !isSame(chosen, value));
  return withValues(text, qualifier, isChosen(text, qualifier, value) ? others : [...others, value]);
}
