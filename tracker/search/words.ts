// How text is cut into the words of the index. A change here needs a new INDEX_VERSION in index-tables.ts.

/** Scripts without spaces, or with endings written onto the word. Each character counts as a word, so any run is found. */
const UNSPACED =
  '[[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}\\p{sc=Tibt}]&&[\\p{L}\\p{M}\\p{N}]]';
const LETTER = `[[\\p{L}\\p{M}\\p{N}]--${UNSPACED}]`;
/** `C#` and `C++` keep their signs. */
const WORD = new RegExp(
  `${LETTER}+(?:(?<=\\p{L})(?:#|\\+\\+)(?!${LETTER}))?|${UNSPACED}|\\p{Extended_Pictographic}`,
  'gv',
);
const ONE_UNSPACED = new RegExp(`^${UNSPACED}$`, 'v');

/** Between the parts of a name: `Wire|Cluster`, `UI|Panel`, `Vector|3`, `l|'éditeur`. */
const JOINT =
  /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})|(?<=\p{L})'(?=\p{L})/gu;
/** Passes over plain words quickly. */
const MAY_HAVE_JOINT = /[^\s][A-Z']|[a-zA-Z]\d|\d[a-zA-Z]|[^\0-\x7f]/;

const LONGEST_WORD = 64;
const ASCII = /^[\0-\x7f]*$/;
/** Accents, the optional vowels of Hebrew and Arabic, and what is invisible. */
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05bf-\u05c7]|[\u064b-\u065f]|\u0640|(?!\u200b)\p{DI}/gu;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ς: 'σ', ı: 'i', ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe' };

function withoutAccents(text: string): string {
  if (ASCII.test(text)) return text;
  return text.replace(/[’ʼ´]/g, "'").replaceAll('™', ' ').normalize('NFKD').replace(IGNORED, '').normalize('NFC');
}

function cut(text: string): string[] {
  const lower = text.toLowerCase().replace(/[ßςıøłđæœ]/g, (letter) => PLAIN_LETTERS[letter]!);
  const words = lower.replace(/(?<=\p{L})'(?=\p{L})/gu, '').match(WORD) ?? [];
  return words.map((word) => (word.length > LONGEST_WORD ? word.slice(0, LONGEST_WORD).toWellFormed() : word));
}

export const isUnspaced = (word: string) => ONE_UNSPACED.test(word);

/** Without case or accents, and with names whole: `wireCluster.0` gives `wirecluster 0`. */
export const wholeWords = (text: string) => cut(withoutAccents(text));

/** With names taken apart: `wireCluster.0` gives `wire cluster 0`. */
export const wordParts = (text: string) => cut(withoutAccents(text).replace(JOINT, ' '));

const MOST_PARTS_TO_JOIN = 8;

/**
 * What a search can find: the whole words in order, then each name in parts, then its ends (`clustermanager` of
 * `WireClusterManager`). A `+` between them keeps a phrase from running across.
 */
export function searchableText(text: string): string {
  const plain = withoutAccents(text);
  const runs = [cut(plain).join(' ')];
  for (const chunk of new Set(plain.match(/\S+/g)?.filter((each) => MAY_HAVE_JOINT.test(each)))) {
    const apart = chunk.replace(JOINT, ' ');
    if (apart === chunk) continue;
    runs.push(cut(apart).join(' '));
    for (const name of apart.split(/[^\p{L}\p{N} ]+/u)) {
      const parts = name.split(' ').slice(-MOST_PARTS_TO_JOIN);
      for (let first = 1; first < parts.length - 1; first++) runs.push(cut(parts.slice(first).join('')).join(' '));
    }
  }
  return runs.join(' + ');
}

/** An imported id as one word, so that `HADOOP-12` is found by itself and not by `hadoop`. */
export const idWord = (id: string) => wholeWords(id).join('+');

/** The FTS5 query for what someone typed, or undefined if it holds no word. Words hold no quote, so none is syntax. */
export function phraseQuery(text: string, isExact: boolean): string | undefined {
  const phrases = [wholeWords(text), wordParts(text)]
    .filter((words) => words.length > 0)
    .map((words) => {
      // 0.91.3 is not the start of 0.91.30, and one letter is the start of too much.
      const isPrefix = !isExact && /.\D$/u.test(words.at(-1)!);
      return `"${words.join(' ')}"${isPrefix ? '*' : ''}`;
    });
  return phrases.length > 0 ? `(${[...new Set(phrases)].join(' OR ')})` : undefined;
}
