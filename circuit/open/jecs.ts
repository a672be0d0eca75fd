/** A value in JECS, the game's text format, which was called SUCC until 2024. Nothing in it says what type a text has. */
export type Jecs = string | null | Jecs[] | Map<string, Jecs>;

interface Node {
  indent: number;
  text: string | null;
  items?: Node[];
  keys?: Map<string, Node>;
}

const MULTI_LINE = '"""';
const MAX_DEPTH = 64;

/** Throws an Error that names the line which it cannot read. */
export function parseJecs(source: string): Map<string, Jecs> {
  const lines = source.split(/\r\n?|\n/);
  const root: Node = { indent: -1, text: '', keys: new Map() };
  const open = [root];
  for (let index = 0; index < lines.length; index++) {
    const line = contentOf(lines[index]!);
    if (line === '') continue;
    const problem = (cause: string) => new Error(`line ${index + 1} ${cause}`);
    const isItem = line.startsWith('-');
    const colon = isItem ? 0 : line.indexOf(':');
    if (colon < 0 || line.includes('\0')) throw problem('is neither "key: value" nor "- item"');
    const value = line.slice(colon + 1).trim();
    const node: Node = { indent: lines[index]!.search(/\S/), text: value === 'null' ? null : unquote(value) };

    while (open.at(-1)!.indent >= node.indent) open.pop();
    const parent = open.at(-1)!;
    if (parent.text !== '' || (isItem ? parent.keys : parent.items)) throw problem('does not fit the line above it');
    if (open.push(node) > MAX_DEPTH) throw problem(`is nested more than ${MAX_DEPTH} deep`);
    if (isItem) {
      parent.items ??= [];
      parent.items.push(node);
    } else {
      parent.keys ??= new Map();
      parent.keys.set(line.slice(0, colon).trim().toLowerCase(), node);
    }

    if (value !== MULTI_LINE) continue;
    let end = index + 1;
    while (end < lines.length && contentOf(lines[end]!) !== MULTI_LINE) end++;
    if (end === lines.length) throw problem('opens a text that is never closed');
    node.text = lines
      .slice(index + 1, end)
      .map((each) => unquote(contentOf(each)))
      .join('\n');
    index = end;
  }
  return keysOf(root);
}

function contentOf(line: string): string {
  return line
    .split(/(?<!\\)#/, 1)[0]!
    .replaceAll('\\#', '#')
    .trim();
}

/** Quotes keep the spaces at a text's ends. */
const unquote = (text: string) => (/^".*"$/s.test(text) ? text.slice(1, -1) : text);

const keysOf = ({ keys = new Map() }: Node) => new Map([...keys].map(([key, node]) => [key, toValue(node)]));
const toValue = (node: Node): Jecs => (node.keys ? keysOf(node) : (node.items?.map(toValue) ?? node.text));

/** Null if there is no such key, in any letter case. */
export function field(value: Jecs, key: string): Jecs {
  return value instanceof Map ? (value.get(key.toLowerCase()) ?? null) : null;
}

function expected(what: string, value: Jecs): Error {
  return new Error(
    typeof value === 'string' ? `${JSON.stringify(value.slice(0, 40))} is not ${what}` : `${what} is missing`,
  );
}

function matching(pattern: RegExp, what: string, value: Jecs): string {
  if (typeof value === 'string' && pattern.test(value)) return value;
  throw expected(what, value);
}

export function asText(value: Jecs): string {
  if (value === null || typeof value === 'string') return value ?? '';
  throw expected('a text', value);
}

export function asList(value: Jecs): Jecs[] {
  if (Array.isArray(value)) return value;
  if (!value) return [];
  throw expected('a list', value);
}

/** The game writes numbers in the player's locale, without grouping: a comma is always the decimal mark. */
export function asNumber(value: Jecs): number {
  return Number(matching(/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i, 'a number', value).replace(',', '.'));
}

export function asBoolean(value: Jecs): boolean {
  return /^(t|on|y)/i.test(matching(/^(true|on|yes|y|false|off|no|n)$/i, 'true or false', value));
}

export function asColor(value: Jecs): number {
  return Number.parseInt(matching(/^#?[\da-f]{6}$/i, 'an RRGGBB colour', value).slice(-6), 16);
}
