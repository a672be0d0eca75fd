import { digitsAt, midnightOf } from './calendar';
import { isPlausibleTime, present, type Reading, type Rejection } from './logged-request';

// CLIENT - USER [TIME] "METHOD TARGET PROTOCOL" STATUS BYTES "REFERER" "AGENT" COUNT "ROUTER" "SERVER" 4ms
// genericCLF stops after the agent. Client and user may hold spaces, and quotes inside a field may be bare, so the line
// is read from both ends. Each pattern is tried at one place only, which keeps a hostile line from taking quadratic time.
const CLIENT_AND_TIME = /(.{1,1024}?) - (?:[^ ]+|.{1,256}?) \[(-|\d\d\/\w{3}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4})\] "/sy;
const REQUEST_AND_STATUS = /([^ ]+) ([^ ]*|.*?) [^ "\\]*" (\d{1,3}|-) (\d{1,15}|-) (?=["-])/sy;
const REFERRER = /(?:"(.*?)"|-) (?=["-])/sy;
const AGENT_AND_ROUTE = /(?:"([^"]*|.*)"|-) (?:\d+|-) (?:"([^"]*)"|-) (?:"[^"]*"|-) (\d{1,12})ms$/sy;
const AGENT_ALONE = /(?:"(.*)"|-)$/sy;
const START_OF_ROUTE = /" (?:\d+|-) "/;
const LOOKS_LIKE_ACCESS_LINE = /\[\d\d\/\w{3}\/\d{4}:\d\d/;

const STAMP = /^\d\d\/\w{3}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4}$/;

const countIn = (field = '-') => (field === '-' ? 0 : digitsAt(field, 0, field.length));

const MONTHS = new Map(
  'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ').map((name, index) => [name, index]),
);

function matchAt(pattern: RegExp, line: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(line);
}

/** Of `02/Jan/2027:08:38:02 +0530`. NaN if there is no such time. */
export function textTimeOf(stamp: string): number {
  if (!STAMP.test(stamp)) return Number.NaN;
  const midnightMs = midnightOf(digitsAt(stamp, 7, 4), MONTHS.get(stamp.slice(3, 6)) ?? -1, digitsAt(stamp, 0, 2));
  const hour = digitsAt(stamp, 12, 2);
  const minute = digitsAt(stamp, 15, 2);
  const second = digitsAt(stamp, 18, 2);
  if (hour > 23 || minute > 59 || second > 60) return Number.NaN;
  const zoneMinutes = (digitsAt(stamp, 22, 2) * 60 + digitsAt(stamp, 24, 2)) * (stamp[21] === '-' ? -1 : 1);
  return midnightMs + ((hour * 60 + minute - zoneMinutes) * 60 + second) * 1000;
}

/** The whole line, then client, time, method, target, status, bytes, referrer, agent, router and duration. */
function fieldsOf(line: string): (string | undefined)[] | Rejection | 'skipped' {
  const head = matchAt(CLIENT_AND_TIME, line, 0);
  if (!head) return LOOKS_LIKE_ACCESS_LINE.test(line) ? 'damaged' : 'skipped';
  if (head[2] === '-') return 'noTime';
  const request = matchAt(REQUEST_AND_STATUS, line, CLIENT_AND_TIME.lastIndex);
  const referrer = request && matchAt(REFERRER, line, REQUEST_AND_STATUS.lastIndex);
  if (!referrer) return 'damaged';
  const tail = matchAt(AGENT_AND_ROUTE, line, REFERRER.lastIndex) ?? matchAt(AGENT_ALONE, line, REFERRER.lastIndex);
  if (!tail || (tail.length === 2 && START_OF_ROUTE.test(tail[0].slice(1)))) return 'damaged';
  // No header can hold a carriage return, so this is several lines that lost their newlines.
  if (tail[0].includes('\r')) return 'damaged';
  return [line, ...[head, request, referrer, tail].flatMap((part) => part.slice(1))];
}

/** Reads a common or genericCLF line. A prefix, as Compose or journald add, ends up at the front of `client`. */
export function readTextLine(line: string): Reading {
  const fields = fieldsOf(line);
  if (typeof fields === 'string') return fields;
  const startMs = textTimeOf(fields[2] as string);
  if (!isPlausibleTime(startMs)) return 'badTime';
  return {
    startMs,
    client: present(fields[1]),
    host: '',
    router: present(fields[9]),
    method: present(fields[3]),
    target: fields[4] as string,
    status: countIn(fields[5]),
    bytes: countIn(fields[6]),
    durationMicros: countIn(fields[10]) * 1000,
    referrer: present(fields[7]),
    agent: present(fields[8]),
    contentType: '',
    isNumbered: fields[10] !== undefined,
  };
}
