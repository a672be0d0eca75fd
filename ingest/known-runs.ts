import { BUCKET_REQUESTS } from './format/bucket';

/** Consecutive access lines of one log. */
interface Stretch {
  /** How many requests of that log come before it. */
  ordinal: number;
  marks: Uint32Array;
}

export interface IncomingStretch extends Stretch {
  /** Whether all its lines are numbered. Equal ones are then seldom chance. */
  isNumbered: boolean;
  startsMs: Float64Array;
}

export interface StoredStretch extends Stretch {
  /** The lines whose requests are not stored with it. */
  elsewhere: Set<number>;
}

/** Equal lines, as far as they go both ways, from `row` in the incoming stretch and from `storedRow` in the stored one. */
interface Run {
  row: number;
  storedRow: number;
  length: number;
}

/** Two proxies can log the same few health checks. So many equal lines in a row are no such accident. */
const BEYOND_CHANCE = 100;

function runThrough(ours: Uint32Array, row: number, theirs: Uint32Array, storedRow: number): Run {
  let [before, after] = [0, 1];
  while (before < row && ours[row - before - 1] === theirs[storedRow - before - 1]) before++;
  while (row + after < ours.length && ours[row + after] === theirs[storedRow + after]) after++;
  return { row: row - before, storedRow: storedRow - before, length: before + after };
}

const repeatsIn = (marks: Uint32Array) =>
  marks
    .slice()
    .sort()
    .filter((mark, index, sorted) => mark === sorted[index - 1]);

/** Whether a run is the same requests read again. "Exactly once" in docs/traffic.md gives these rules in words. */
function isReadAgain(run: Run, incoming: IncomingStretch, stored: Stretch, repeated: Set<number>): boolean {
  const { row, storedRow, length } = run;
  const [end, storedEnd] = [row + length, storedRow + length];
  const logsBegun = Number(incoming.ordinal + row === 0) + Number(stored.ordinal + storedRow === 0);
  const neverDisagree =
    (row === 0 || storedRow === 0) && (end === incoming.marks.length || storedEnd === stored.marks.length);
  if (logsBegun === 2 && (neverDisagree || length < BEYOND_CHANCE)) return neverDisagree;
  if (incoming.isNumbered) return neverDisagree || length > 1;

  // Within one second, a client that repeats its requests can leave the same lines on both sides of a rotation.
  let [uniqueLines, spansSeconds] = [0, false];
  for (let at = row; at < end; at++) {
    if (!repeated.has(incoming.marks[at] as number)) uniqueLines++;
    spansSeconds ||= incoming.startsMs[at] !== incoming.startsMs[row];
  }
  // Then it may be only the edge of a run that goes on in a neighbouring bucket.
  const isCut =
    Math.max(end, storedEnd) === BUCKET_REQUESTS ||
    (row === 0 && incoming.ordinal > 0) ||
    (storedRow === 0 && stored.ordinal > 0);
  if (spansSeconds || uniqueLines > 1) return neverDisagree || isCut || length >= BEYOND_CHANCE;
  return uniqueLines === 1 && neverDisagree && isCut;
}

/** Clears `fresh` for the incoming rows whose requests `stored` holds. A stored request answers for one row only. */
export function dropKnownRuns(fresh: Uint8Array, incoming: IncomingStretch, stored: StoredStretch): void {
  const unclaimed = new Map<number, Set<number>>();
  for (let storedRow = 0; storedRow < stored.marks.length; storedRow++) {
    const mark = stored.marks[storedRow] as number;
    if (!stored.elsewhere.has(storedRow)) unclaimed.set(mark, (unclaimed.get(mark) ?? new Set()).add(storedRow));
  }
  const repeated = new Set([...repeatsIn(incoming.marks), ...repeatsIn(stored.marks)]);
  /** Where each refused run ends, by its shift. Without this, a flood of equal lines would take cubic time. */
  const refusedUntil = new Map<number, number>();
  for (let row = fresh.indexOf(1); row >= 0; row = fresh.indexOf(1, row + 1)) {
    let longest: Run | undefined;
    for (const storedRow of unclaimed.get(incoming.marks[row] as number) ?? []) {
      if (row < (refusedUntil.get(storedRow - row) ?? 0)) continue;
      const run = runThrough(incoming.marks, row, stored.marks, storedRow);
      if (run.length <= (longest?.length ?? 0)) continue;
      if (isReadAgain(run, incoming, stored, repeated)) longest = run;
      else refusedUntil.set(storedRow - row, run.row + run.length);
    }
    for (let step = 0; longest && step < longest.length; step++) {
      const storedRow = longest.storedRow + step;
      if (unclaimed.get(stored.marks[storedRow] as number)?.delete(storedRow)) fresh[longest.row + step] = 0;
    }
  }
}
