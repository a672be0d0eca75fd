// Every repeat in these patterns is bounded, so that any input takes linear time.

const USER = '‹user›';
const HOST = '‹host›';

const NAME_CHARACTER = String.raw`[^\s\\/:*?"'<>|‹›,;=()[\]{}%$\x60]`;
const WORD = `${NAME_CHARACTER}(?:${NAME_CHARACTER}|%20|'(?=\\p{L})){0,63}(?<![.!])`;
const FULL_NAME = String.raw`${WORD}(?: \p{Lu}[\p{L}\p{M}'-]{1,30}(?![\p{L}:])){0,2}`;
const HOST_NAME = String.raw`[\p{L}\p{N}][\p{L}\p{N}_.-]{0,80}(?<!\.)`;
/** What follows a path in "C:\Users\mira and then copy/paste", and is no part of the name. */
const SENTENCE = String.raw`[^\\/]{0,40} (?:and|or|then|is|to|in|but|with|for|from|on|at) \p{Ll}`;
const SLASH = String.raw`[\\/]{1,4}`;
/** A setting's value runs to the end of its line or field, which the next word of a sentence does not. */
const setting = (label: string, value: string) =>
  String.raw`(\b(?:${label})["']?(?: {0,20}: {0,20}|=| = (?=["']))["']?)(${value})(?=[",;)\]]|'(?!\p{L})|:\d|[ \t]{0,9}$| \w{1,30}=)`;
/** Lets a label match in any case inside a pattern that tells capitals from small letters. */
const anyCase = (label: string) => label.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const DOMAIN = String.raw`(?:[a-z0-9-]{1,63}\.){1,6}(?:[a-z]{2}|com|net|org|edu|info|xyz|dev|app|online|games?|host|link|site|cloud|local|lan|home|[a-z]{3,24}(?=:\d))`;
/** Everyone's, and a report needs them. */
const GAME_HOSTS = String.raw`(?:[a-z]{1,20}\.)?(?:logic\.world|logicworld\.net|steam(?:community|powered)\.com)`;
/** What follows "joined" in a log, and not in "Player model left behind". */
const EVENT_END = String.raw`(?=[.!]?[ \t]{0,9}$|[.!,:] | [([]| (?:the (?:game|server|world|session)|from|to|with|at \d{1,2}:))`;

/**
 * Where a log tells that a word is a name. The first group is what leads up to it, and the second is the name.
 * Someone's own sentence can have the shape of a `doubtful` place too.
 */
const PLACES = [
  {
    mark: USER,
    pattern: String.raw`((?:(?:\\|:/{1,2}|drive_c/|/mnt/[a-z]/)${anyCase('users')}|(?<!\w)/Users|/Users(?<!https?://\S{1,200})|(?<![\w/])Users(?=[\\/][^\s\\/]{1,64}[\\/])|Documents and Settings)${SLASH})(${WORD}(?!${SENTENCE})(?:\.?(?: ${WORD}| \(\w{1,20}\)){1,3}\.?(?=[\\/]))|${FULL_NAME})`,
  },
  {
    mark: USER,
    pattern: String.raw`((?:(?<![\w.~-])|/var|/usr|/run|/mnt/\w{1,20})[\\/](?:home|media(?=/[^\s/]{1,64}/))${SLASH})(${WORD}(?: ${WORD}(?=/))?)`,
  },
  { mark: USER, pattern: setting(anyCase('(?:user|account|persona|steam|log)[ _]?name'), FULL_NAME) },
  { mark: USER, pattern: setting(anyCase('player[ _]?name|user|login'), FULL_NAME), doubtful: true },
  {
    mark: USER,
    pattern: String.raw`(\b${anyCase('(?:logged|signed) in as')}:? ["']?)(${WORD})(?=["']|\.?[ \t]{0,9}$| [([])`,
  },
  {
    mark: USER,
    pattern: String.raw`(\b(?:Player|User|Client) ["']?)(?!(?:has|was|is|just|got|not|never) )(${FULL_NAME})(?=["']?(?: \([^)\n]{1,60}\))? (?:has )?(?:joined|left|connected|disconnected)${EVENT_END})`,
    doubtful: true,
  },
  {
    mark: USER,
    pattern: String.raw`(\] ["']?)(${FULL_NAME})(?=["']? (?:has )?(?:joined|left) the (?:game|server)[.!]?[ \t]{0,9}$)`,
    doubtful: true,
  },
  { mark: USER, pattern: String.raw`(^\[?)([\w.-]{1,32})(?=@[\w.‹›-]{1,64}[: ][~/])` },
  { mark: HOST, pattern: String.raw`(^\[?${USER}@)(${HOST_NAME})(?=[: ][~/])` },
  {
    mark: HOST,
    pattern: String.raw`((?:Windows|OSX|Linux)(?:Player|Editor|Server)\((?:\d{1,3},)?)([^()\n‹]{1,80})(?=\))`,
  },
  { mark: HOST, pattern: setting(anyCase('(?:host|machine|computer)[ _]?name|userdomain'), HOST_NAME) },
  { mark: HOST, pattern: setting(anyCase('device[ _]?name|host|machine'), HOST_NAME), doubtful: true },
  { mark: HOST, pattern: String.raw`((?<![^\s"'(=])\\\\)(${HOST_NAME})(?=\\\w)` },
  { mark: HOST, pattern: String.raw`(\b)((?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8})\b` },
  { mark: HOST, pattern: String.raw`((?<![\w.-]))(\w{1,40}(?:-\w{1,40}){1,5}\.(?:local|lan))(?![\w(]|\.\w)` },
  {
    mark: HOST,
    pattern: String.raw`(\b[Cc]onnect(?:ing|ed|ion)? (?:to|from) (?:server |host )?["']?)(?!${GAME_HOSTS})(${DOMAIN})(?![\w(-]|\.\w)`,
  },
].map(({ pattern, ...place }) => ({ ...place, pattern: new RegExp(pattern, 'gmu') }));

const words = (list: string) => new Set(list.split(' '));
/** These stand where a name would, and are nobody's. */
const NOT_NAMES = words(
  'public default shared localhost string null none unknown undefined true false nobody someone windows linux macos',
);
/** Removed where they are known to be a name. Anywhere else they are the word. */
const COMMON_ACCOUNTS = words(
  'user users admin administrator owner player guest root home deck steam steamuser server client game games gamer gaming test dev unity system ubuntu logic world the name you main work office school family computer desktop laptop local master temp build runner container docker minecraft asus acer dell lenovo msi intel amd nvidia mac macbook',
);
/** Names that are also words of a sentence. */
const EVERYDAY_WORDS = words(
  'will may mark max min bill art ray rob pat chip dot don frank grant drew chase peg relay wire board switch button socket display label pixel bit byte',
);
const MOST_NAMES = 200;
const SHORTEST_NAME = 3;

/** A name in lower case, and the mark that replaces it. */
export type Names = Map<string, string>;

const keyOf = (name: string) => name.toLowerCase().replace(/%20|[ ._-]/g, '');

const LOG_LINE = /^\W{0,3}(?:\d{1,4}[:/.-]\d\d|(?:trace|debug|info|warn|warning|error|fatal|server)\])/i;

/** As in "Client randomly disconnected" or "Login: fails": a word in small letters, unquoted, outside a line of a log. */
function isPartOfSentence(text: string, at: number, lead: string, name: string): boolean {
  const before = text.slice(Math.max(0, at - 200), at + lead.length);
  return /^\p{Ll}+$/u.test(name) && !/["'=]$/.test(lead) && !LOG_LINE.test(before.slice(before.lastIndexOf('\n') + 1));
}

/** Replaces the names that stand in a telling place, such as a home folder's path, and adds them to `names`. */
export function removePlacedNames(text: string, names: Names, isProse: boolean): string {
  return PLACES.reduce(
    (rest, { mark, pattern, doubtful }) =>
      rest.replace(pattern, (whole, lead: string, name: string, at: number) => {
        if (isProse && doubtful && isPartOfSentence(rest, at, lead, name)) return whole;
        const known = name.toLowerCase().replaceAll('%20', ' ');
        // An address is left to the rule that can tell it from a version.
        if (NOT_NAMES.has(known) || (mark === HOST && /^[\d.]+$/.test(name))) return whole;
        if (!names.has(known)) {
          const parts = name.split(/ |%20/).filter((part) => /^\p{Lu}/u.test(part));
          for (const part of [known, ...parts]) if (names.size < MOST_NAMES) names.set(part.toLowerCase(), mark);
        }
        return lead + mark;
      }),
    text,
  );
}

/** Part of a method's name, as in `Math.Max (`. Changing it would split a crash group by who reported the crash. */
function isInCode(text: string, start: number, end: number): boolean {
  const after = text.slice(end, end + 200);
  const isQualified = /\w[.:+]$/.test(text.slice(Math.max(0, start - 2), start)) || /^[.:+][\w<]/.test(after);
  return isQualified && /^[\w.:+`$<>[\],|]* ?\((?!\d)/.test(after);
}

/** What someone mentions or links to is public by their own choice, and would break. */
const isInLink = (text: string, start: number) =>
  /(?:(?<!\S)@(?:"[^"\n]*|[\p{L}\p{N}_.-]*)|https?:\/\/[^\s/]+\/\S*)$/u.test(
    text.slice(Math.max(0, start - 200), start),
  );

/** Gives a function that replaces the names wherever they stand as a word. */
export function nameRemover(names: Names, isProse: boolean): (text: string) => string {
  const sought = [...names]
    .filter(([name]) => keyOf(name).length >= (/[^\p{Script=Latin}\P{L}]/u.test(name) ? 2 : SHORTEST_NAME))
    .filter(([name]) => /\p{L}/u.test(name) && !COMMON_ACCOUNTS.has(name) && !(isProse && EVERYDAY_WORDS.has(name)))
    .sort(([a], [b]) => b.length - a.length);
  if (sought.length === 0) return (text) => text;
  const marks = new Map(sought.map(([name, mark]) => [keyOf(name), mark]));
  const spellings = sought.map(([name]) =>
    name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '(?:[ ._-]|%20)?'),
  );
  const letter = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}‹›]`;
  const pattern = new RegExp(`(?<!${letter})(?:${spellings.join('|')})(?!${letter})`, 'giu');
  return (text) =>
    text.replace(pattern, (name, at: number) =>
      isInCode(text, at, at + name.length) || (isProse && isInLink(text, at)) ? name : (marks.get(keyOf(name)) ?? USER),
    );
}
