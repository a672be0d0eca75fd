/** In rising order. Any other word after the numbers, such as "hotfix", comes after the release. */
const STAGES = [
  /^(?:dev|nightly|snapshot)/,
  /^a(?:lpha)?$/,
  /^b(?:eta)?$/,
  /^p(?:re.*)?$/,
  /^(?:rc|releasecandidate)$/,
  /^$/,
];
const NUMBER_PLACES = 4;
const MOST_RANKS_KEPT = 2000;

function readRank(version: string): number[] {
  const [, numbers = '', rest = ''] = /(\d+(?:\.\d+)*)([^+]*)/.exec(version.toLowerCase()) ?? [];
  const parts = numbers.split('.').map(Number);
  // A save writes an absent part as -1, as in 0.92.3.-1.
  const suffix = rest.replace(/^\.-1/, '');
  const word = /[a-z][a-z ]*/.exec(suffix)?.[0].replaceAll(' ', '') ?? '';
  const stage = STAGES.findIndex((pattern) => pattern.test(word));
  return [
    ...Array.from({ length: NUMBER_PLACES }, (_, place) => parts[place] ?? 0),
    stage < 0 ? STAGES.length : stage,
    ...(suffix.match(/\d+/g) ?? []).map(Number),
  ];
}

const ranks = new Map<string, number[]>();

/** Thousands of crashes are sorted by the same few versions. */
function rankOf(version: string): number[] {
  const known = ranks.get(version);
  if (known) return known;
  if (ranks.size >= MOST_RANKS_KEPT) ranks.clear();
  const rank = readRank(version);
  ranks.set(version, rank);
  return rank;
}

/** Negative when `a` is older: 0.91.3 < 0.92 preview 9 < 0.92 preview 10 < 0.92-rc1 < 0.92 = v0.92.0 < 0.100. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [rankOf(a), rankOf(b)];
  for (let place = 0; place < Math.max(left.length, right.length); place++) {
    const difference = (left[place] ?? 0) - (right[place] ?? 0);
    if (difference) return Math.sign(difference);
  }
  return 0;
}

/** Whether a crash seen in `seen` should have been gone. A name without a number, such as "latest", tells nothing. */
export function isAtOrAfter(seen: string, fixed: string): boolean {
  return /\d/.test(seen) && /\d/.test(fixed) && compareVersions(seen, fixed) >= 0;
}
