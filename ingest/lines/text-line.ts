import { isPlausibleTime, present, type Reading } from './logged-request';

// CLIENT - USER [TIME] "METHOD TARGET PROTOCOL" STATUS BYTES "REFERER" "AGENT" COUNT "ROUTER" "SERVER" 4ms
// genericCLF stops after the agent. Client and user may hold spaces, and quotes inside a field may be bare, so the line
// is read from both ends. Each pattern is tried at one place only, which keeps a hostile line from taking quadratic time.
const CLIENT_AND_TIME = /(.{1,1024}?) - .{1,256}? \[(-|\d\d\/\w{3}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4})\] "/sy;
const REQUEST_AND_STATUS = /([^ ]+) ([^ ]*|.*?) [^ "\\]*" (\d{1,3}|-) (\d{1,15}|-) (?=["-])/sy;
const REFERRER = /(?:"(.*?)"|-) (?=["-])/sy;
const AGENT_AND_ROUTE = /(?:"([^"]*|.*)"|-) (?:\d+|-) (?:"([^"]*)"|-) (?:"[^"]*"|-) (\d{1,12})ms$/sy;
const AGENT_ALONE = /(?:"(.*)"|-)$/sy;
const START_OF_ROUTE = /" (?:\d+|-) "/;
const LOOKS_LIKE_ACCESS_LINE = /\[\d\d\/\w{3}\/\d{4}:\d\d/;

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

function matchAt(pattern: RegExp, line: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(line);
}

/** The number that two digits spell. */
const pairAt = (text: string, at: number) => text.charCodeAt(at) * 10 + text.charCodeAt(at + 1) - 48 * 11;

/** Of `02/Jan/2027`. NaN if there is no such day. */
function midnightOf(date: string): number {
  const [day, month, year] = [pairAt(date, 0), MONTHS.indexOf(date.slice(3, 6)) / 3, Number(date.slice(7))];
  const ms = Date.UTC(year, month, day);
  return Number.isInteger(month) && new Date(ms).getUTCDate() === day ? ms : Number.NaN;
}

let latestDay = { date: '', midnightMs: Number.NaN };

/** Of `02/Jan/2027:08:38:02 +0530`. NaN if there is no such time. */
function timeOf(stamp: string): number {
  const date = stamp.slice(0, 11);
  if (date !== latestDay.date) latestDay = { date, midnightMs: midnightOf(date) };
  if (pairAt(stamp, 12) > 23 || pairAt(stamp, 15) > 59 || pairAt(stamp, 18) > 60) return Number.NaN;
  const zoneMinutes = (pairAt(stamp, 22) * 60 + pairAt(stamp, 24)) * (stamp[21] === '-' ? -1 : 1);
  const minutes = pairAt(stamp, 12) * 60 + pairAt(stamp, 15) - zoneMinutes;
  return latestDay.midnightMs + (minutes * 60 + pairAt(stamp, 18)) * 1000;
}

/** Reads a common or genericCLF line. A prefix, as Compose or journald add, ends up at the front of `client`. */
export function scanTextLine(line: string): Reading {
  const head = matchAt(CLIENT_AND_TIME, line, 0);
  if (!head) return LOOKS_LIKE_ACCESS_LINE.test(line) ? 'damaged' : 'skipped';
  if (head[2] === '-') return 'noTime';
  const request = matchAt(REQUEST_AND_STATUS, line, CLIENT_AND_TIME.lastIndex);
  const referrer = request && matchAt(REFERRER, line, REQUEST_AND_STATUS.lastIndex);
  if (!referrer) return 'damaged';
  const tail = matchAt(AGENT_AND_ROUTE, line, REFERRER.lastIndex) ?? matchAt(AGENT_ALONE, line, REFERRER.lastIndex);
  if (!tail || (tail.length === 2 && START_OF_ROUTE.test(tail[0]))) return 'damaged';
  // No header can hold a carriage return, so this is several lines that lost their newlines.
  if (tail[0].includes('\r')) return 'damaged';
  const startMs = timeOf(head[2] as string);
  if (!isPlausibleTime(startMs)) return 'badTime';
  return {
    startMs,
    client: present(head[1]),
    host: '',
    router: present(tail[2]),
    method: present(request[1]),
    target: request[2] as string,
    status: Number(request[3]) || 0,
    bytes: Number(request[4]) || 0,
    durationMicros: Number(tail[3] ?? 0) * 1000,
    referrer: present(referrer[1]),
    agent: present(tail[1]),
    contentType: '',
  };
}
