import { isIPv4, isIPv6 } from 'node:net';

const ADDRESS = '‹ip›';
const FOUR_NUMBERS = /(?<![\dA-Za-z]|\d\.)\d{1,3}(?:\.\d{1,3}){3}(?![\dA-Za-z]|\.\d)/g;
/** Only the ranges that machines are given, so that `Add::Face` and the slice `[1::2]` stay. */
const IPV6 = /(?<!\w)[23f][\da-f]{3}(?::[\da-f]{0,4}){2,7}(?!\w)/gi;
const HARDWARE_ADDRESS = /(?<![\w-]|[\da-f]{2}:)[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}(?![\w-]|:\w)/gi;

const CONTEXT_CHARACTERS = 48;
const AFTER_VERSION_WORD =
  /(?:version|\bver|\bv|driver|build|assembly|firmware|kernel|runtime|\bsdk|\bmod|\bgame|patch|release|adrenalin|(?<!\w)\.net|\.dll|\.exe|\w@|(?:updat|upgrad|downgrad)\w{1,3}(?: \w{1,20}){0,3} (?:to|from))(?: is| was)?[\s"':=,.([]*$/i;
const NEAR_VERSION_WORD = /version|driver|nvidia|geforce|radeon|\bamd\b|intel|mesa|assembly|\.dll/i;
/** Each of these has a version as well as an address. */
const AFTER_PROGRAM_WORD = /(?:server|client)(?: (?:on|at|is))?[\s"':=([\]]*$/i;
const AFTER_ADDRESS_WORD =
  /(?:\bip(?:v4)?|addr(?:ess)?|host|peer|remote|endpoint|gateway|dns|ping|join\w*|(?:connect|listen)\w*|ffff|\/\/|\d\))(?: (?:to|from|on|at|is))?[\s"':=([\]]*$/i;

/** Versions of drivers and assemblies are four dotted numbers too. What stands around them decides, then their look. */
function isAddress(numbers: string, before: string, after: string): boolean {
  const [first = 0, second = 0, third = 0, last = 0] = numbers.split('.').map(Number);
  if (!isIPv4(numbers) || first === 0 || first === 127 || first === 255) return false;
  if (/^:\d{2}/.test(after) && !/version\W*$/i.test(before)) return true;
  if (AFTER_VERSION_WORD.test(before) && !(before.endsWith('@') && first >= 10)) return false;
  if (AFTER_ADDRESS_WORD.test(before)) return true;
  const isSmall = first < 10 && second < 30;
  if (AFTER_PROGRAM_WORD.test(before)) return !(first < 3 && isSmall);
  if (first < 10 && /^[-+][a-z]/i.test(after)) return false;
  // Windows drivers have 0, 20 or 21 in second place.
  if (NEAR_VERSION_WORD.test(before) && [0, 20, 21].includes(second)) return false;
  return last !== 0 && !(isSmall && third < 30);
}

/** Replaces IPv4, IPv6 and hardware addresses. The loopback address is everyone's, and stays. */
export function removeAddresses(text: string): string {
  return text
    .replace(FOUR_NUMBERS, (numbers, at: number) => {
      const before = text.slice(Math.max(0, at - CONTEXT_CHARACTERS), at);
      const after = text.slice(at + numbers.length, at + numbers.length + 3);
      return isAddress(numbers, before.slice(before.lastIndexOf('\n') + 1), after) ? ADDRESS : numbers;
    })
    .replace(IPV6, (found) => {
      if (isIPv6(found)) return ADDRESS;
      return isIPv6(found.replace(/:$/, '')) ? `${ADDRESS}:` : found;
    })
    .replace(HARDWARE_ADDRESS, ADDRESS);
}
