// The shapes of lines that need no judgement: printable ASCII, no wrapper, and every field where it belongs. The text
// formats have two. JSON's are learnt from lines that were read in full, so any order and spacing of keys is as fast.
import { FLAGS } from './shape-kernel';

/** What a record holds, by slot. Slot 0 is the kernel's own. */
export const SLOT = {
  client: 1,
  host: 2,
  router: 3,
  method: 4,
  target: 5,
  referrer: 6,
  agent: 7,
  contentType: 8,
  /** The time's stamp up to its hour. */
  hour: 9,
  zone: 10,
  minute: 11,
  second: 12,
  millisecond: 13,
  status: 14,
  bytes: 15,
  durationNanos: 16,
  durationMs: 17,
  /** The last letter of a common line, which tells it from genericCLF. */
  unit: 18,
} as const;

/** A literal, and the value after it. See shape-kernel.ts. */
export interface Step {
  literal: string;
  low: number;
  high: number;
  fewest: number;
  most: number;
  flags: number;
  slot: number;
}
type Value = Omit<Step, 'literal'>;

/** A line with a longer one is read in full, which also cuts its fields to size. */
const MOST_VALUE_BYTES = 4096;

const value = (low: string, high: string, more: Partial<Value> = {}): Value => ({
  low: low.charCodeAt(0),
  high: high.charCodeAt(0),
  ...{ fewest: 0, most: MOST_VALUE_BYTES, flags: 0, slot: 0, ...more },
});
const quoted = (more?: Partial<Value>) => value(' ', '~', more);
const word = (more?: Partial<Value>) => value('!', '~', { fewest: 1, ...more });
const digits = (slot: number, fewest: number, most: number, flags = 0) =>
  value('0', '9', { slot, fewest, most, flags: flags | FLAGS.isNumber });
const exactly = (bytes: number, slot: number) => word({ slot, fewest: bytes, most: bytes });
const jsonText = (slot = 0, fewest = 0) => quoted({ slot, fewest, flags: FLAGS.jsonEscapes });
const jsonNumber = (slot = 0, most = 15) => digits(slot, 1, most, FLAGS.noLeadingZero);
const NOTHING = quoted({ most: 0 });

/** Strings are literals. The line may end with or without a carriage return. */
function shapesOf(parts: (string | Value)[]): Step[][] {
  const steps: Step[] = [];
  let literal = '';
  for (const part of parts) {
    if (typeof part === 'string') literal += part;
    else {
      steps.push({ literal, ...part });
      literal = '';
    }
  }
  return ['\n', '\r\n'].map((lineBreak) => [...steps, { literal: literal + lineBreak, ...NOTHING }]);
}

const CLOCK = [':', digits(SLOT.minute, 2, 2), ':', digits(SLOT.second, 2, 2)];
const GENERIC = [
  // No client begins with a brace.
  ...[value('!', 'z', { slot: SLOT.client, fewest: 1, most: 1024 }), ' - ', word()],
  ...[' [', exactly(14, SLOT.hour), ...CLOCK, ' ', exactly(5, SLOT.zone), '] '],
  ...['"', word({ slot: SLOT.method }), ' ', word({ slot: SLOT.target }), ' ', word(), '" '],
  ...[digits(SLOT.status, 1, 3), ' ', digits(SLOT.bytes, 1, 15)],
  ...[' "', quoted({ slot: SLOT.referrer }), '" "', quoted({ slot: SLOT.agent }), '"'],
];
const ROUTE = [' ', digits(0, 1, 20), ' "', quoted({ slot: SLOT.router }), '" "', quoted(), '" '];
const COMMON = [
  ...GENERIC,
  ...ROUTE,
  digits(SLOT.durationMs, 1, 12),
  'm',
  value('s', 's', { slot: SLOT.unit, fewest: 1, most: 1 }),
];

export const TEXT_SHAPES = [COMMON, GENERIC].flatMap(shapesOf);

const TEXTS = new Map([
  // A lone dash would send readJsonFields to another key.
  ['ClientHost', jsonText(SLOT.client, 2)],
  ['RequestHost', jsonText(SLOT.host, 2)],
  ['RouterName', jsonText(SLOT.router)],
  ['RequestMethod', jsonText(SLOT.method)],
  ['RequestPath', jsonText(SLOT.target)],
  ['request_Referer', jsonText(SLOT.referrer)],
  ['request_User-Agent', jsonText(SLOT.agent)],
  ['downstream_Content-Type', jsonText(SLOT.contentType)],
]);
const NUMBERS = new Map([
  ['DownstreamStatus', jsonNumber(SLOT.status, 3)],
  ['DownstreamContentSize', jsonNumber(SLOT.bytes)],
  ['Duration', jsonNumber(SLOT.durationNanos)],
]);
/** Without one of these, or with one of the next, a line is read from other keys than those above. */
const NEEDED_KEYS = ['ClientHost', 'RequestHost', 'DownstreamStatus', 'DownstreamContentSize'];
const FOREIGN_KEYS = ['FrontendName', 'log', 'MESSAGE'];

/** A string, with its colon if it is a key; digits; or any other character. */
const TOKEN = /"((?:[^"\\]|\\.)*)"( *:)?|(\d+)|./g;

function timeParts(stamp: string): (string | Value)[] {
  const fraction = stamp.includes('.') ? ['.', digits(SLOT.millisecond, 3, 3), digits(0, 0, 6)] : [];
  return [exactly(13, SLOT.hour), ...CLOCK, ...fraction, word({ slot: SLOT.zone })];
}

/** The shapes of a JSON line that gave a request; none if its keys or their values are not the usual ones. */
export function jsonShapes(line: string): Step[][] {
  const fields: Record<string, unknown> = JSON.parse(line);
  const isUsual =
    /^[ -~]*$/.test(line) && NEEDED_KEYS.every((key) => key in fields) && !FOREIGN_KEYS.some((key) => key in fields);
  const timeKey = 'StartUTC' in fields ? 'StartUTC' : 'StartLocal';
  if (!isUsual || !fields[timeKey]) return [];

  const parts: (string | Value)[] = [];
  const seen = new Set<string>();
  let [depth, key] = [0, ''];
  for (const [token, text, colon, number] of line.matchAll(TOKEN)) {
    const isTime = key === timeKey;
    const kept = TEXTS.get(key) ?? NUMBERS.get(key);
    if (colon) {
      if (depth === 1) key = JSON.parse(`"${text}"`);
      if (depth === 1 && seen.size === seen.add(key).size) return [];
      parts.push(token);
    } else if (text !== undefined && !NUMBERS.has(key))
      parts.push('"', ...(isTime ? timeParts(text) : [kept ?? jsonText()]), '"');
    else if (number && !TEXTS.has(key) && !isTime) parts.push(kept ?? jsonNumber(0, 20));
    else if ((kept || isTime) && !' ,}'.includes(token)) return [];
    else {
      depth += Number('{['.includes(token)) - Number('}]'.includes(token));
      parts.push(token);
    }
  }
  return shapesOf(parts);
}
