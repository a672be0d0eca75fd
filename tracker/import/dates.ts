import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/platform/days';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date as a file has it: the instant that has its reading in UTC, and its offset if it gives one. */
export interface WrittenDate {
  wallClock: number;
  offsetMs?: number;
}

/** Jira writes month names in its user's language. */
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'pl', 'ru'];

const monthNames = () =>
  new Map([
    ['sept', 9],
    ...LANGUAGES.toReversed().flatMap((language) =>
      (['short', 'long'] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
        const nameOf = (index: number) => format(Date.UTC(2000, index)).toLowerCase().replace('.', '');
        return Array.from({ length: 12 }, (_, index) => [nameOf(index), index + 1] as const);
      }),
    ),
  ]);
let months: Map<string, number> | undefined;

/** Bugzilla writes these. */
const ZONE_HOURS = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    cet: 1,
    cest: 2,
    edt: -4,
    est: -5,
    cdt: -5,
    mdt: -6,
    mst: -7,
    pdt: -7,
    pst: -8,
  }),
);

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const CLOCK =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?([a-z]*)(?:([+-])(\d\d?):?(\d\d)?)?$/;
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);

function readNumber(text: string): WrittenDate | undefined {
  if (/^\d{10}(\d{3})?$/.test(text)) return { wallClock: Number(text.padEnd(13, '0')), offsetMs: 0 };
  if (!/^\d{5}([.,]\d+)?$/.test(text)) return undefined;
  const seconds = Math.round((Number(text.replace(',', '.')) * DAY_MS) / 1000);
  return { wallClock: SPREADSHEET_DAY_ZERO + seconds * 1000 };
}

function readClock(match: RegExpExecArray | null): { ms: number; offsetMs?: number } | undefined {
  if (!match) return { ms: 0 };
  const [hour = 0, minute = 0, second = 0] = match.slice(1, 4).map((digits) => Number(digits ?? 0));
  const [fraction = '', half, zone = '', sign, zoneHours, zoneMinutes = 0] = match.slice(4);
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59 || (zone && !ZONE_HOURS.has(zone))) return undefined;
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  const ms = hours * HOUR_MS + minute * MINUTE_MS + second * 1000 + Number(fraction.slice(1, 4).padEnd(3, '0'));
  if (sign)
    return { ms, offsetMs: Number(`${sign}1`) * (Number(zoneHours) * HOUR_MS + Number(zoneMinutes) * MINUTE_MS) };
  return { ms, offsetMs: zone ? (ZONE_HOURS.get(zone) ?? 0) * HOUR_MS : undefined };
}

function readDay(text: string, order: DateOrder): number | undefined {
  const parts =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.replace(/(?<=\d)(st|nd|rd|th)\b/, '').match(/[^\s/.,-]+/g);
  if (parts?.length !== 3) return undefined;
  const [first = '', second = '', third = ''] = parts;
  const isName = (part: string) => !/^\d+$/.test(part);
  // Dates with dots begin with the day everywhere.
  const isMonthFirst = isName(first) || (order === 'month-first' && !isName(second) && !text.includes('.'));
  const [yearText, monthText, dayText] = /^\d{4}$/.test(first)
    ? [first, second, third]
    : isMonthFirst
      ? [third, first, second]
      : [third, second, first];
  if (!/^(\d\d|19[7-9]\d|2\d{3})$/.test(yearText)) return undefined;
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 70 ? 2000 : 1900);
  if (isName(monthText)) months ??= monthNames();
  const month = (isName(monthText) ? months?.get(monthText) : Number(monthText)) ?? 0;
  const day = new Date(Date.UTC(year, month - 1, Number(dayText)));
  return day.getUTCMonth() === month - 1 && day.getUTCDate() === Number(dayText) ? day.getTime() : undefined;
}

/** Reads a date as trackers and spreadsheets write one. `order` counts only for the likes of 01/02/2024. */
export function readDate(written: string, order: DateOrder): WrittenDate | undefined {
  const text = written.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const match = CLOCK.exec(text);
  const clock = readClock(match);
  const day = readDay(text.slice(0, match?.index), order);
  return clock && day !== undefined ? { wallClock: day + clock.ms, offsetMs: clock.offsetMs } : readNumber(text);
}

/** The one order in which all of a file's dates can be read, or a date that shows why there is none to be sure of. */
export function orderOfDates(dates: string[]): DateOrder | { unsure: string } {
  let unsure: string | undefined;
  for (const date of dates) {
    const [dayFirst, monthFirst] = DATE_ORDERS.map((order) => readDate(date, order)?.wallClock);
    if (dayFirst === monthFirst) continue;
    if (dayFirst === undefined) return 'month-first';
    if (monthFirst === undefined) return 'day-first';
    unsure ??= date;
  }
  return unsure === undefined ? 'day-first' : { unsure };
}
