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

/** Whether a run is the same requests read again. "Exactly once" in docs/traffic.md gives these rules in words. */
function isReadAgain({ row, storedRow, length }: Run, incoming: IncomingStretch, stored: Stretch): boolean {
  const [end, storedEnd] = [row + length, storedRow + length];
  const logsBegun = Number(incoming.ordinal + row === 0) + Number(stored.ordinal + storedRow === 0);
  const neverDisagree =
    (row === 0 || storedRow === 0) && (end === incoming.marks.length || storedEnd === stored.marks.length);
  if (logsBegun === 2) return neverDisagree || length >= BEYOND_CHANCE;
  if (incoming.isNumbered) return neverDisagree || length > 1;

  // A client that repeats a request within a second leaves equal genericCLF lines, which prove no more than one does.
  const changes = incoming.marks.subarray(row, end).filter((mark, step, run) => mark !== run[step - 1]).length;
  // Such a run is the edge of one that goes on in a neighbouring bucket.
  const endsBucket = Math.max(end, storedEnd) === BUCKET_REQUESTS;
  const beginsBucket = (row === 0 && incoming.ordinal > 0) || (storedRow === 0 && stored.ordinal > 0);
  if (changes > 1) return neverDisagree || endsBucket || beginsBucket || changes >= BEYOND_CHANCE;
  // Where one log begins, the same line may lie on both sides of a rotation.
  return neverDisagree && (logsBegun === 0 || (endsBucket && length === 1));
}

/** Clears `fresh` for the incoming rows whose requests `stored` holds. A stored request answers for one row only. */
export function dropKnownRuns(fresh: Uint8Array, incoming: IncomingStretch, stored: StoredStretch): void {
  const unclaimed = new Map<number, Set<number>>();
  for (let storedRow = 0; storedRow < stored.marks.length; storedRow++) {
    const mark = stored.marks[storedRow] as number;
    if (!stored.elsewhere.has(storedRow)) unclaimed.set(mark, (unclaimed.get(mark) ?? new Set()).add(storedRow));
  }
  /** Where each refused run ends, by its shift. Without this, a flood of equal lines would take cubic time. */
  const refusedUntil = new Map<number, number>();
  for (let row = fresh.indexOf(1); row >= 0; row = fresh.indexOf(1, row + 1)) {
    let longest: Run | undefined;
    for (const storedRow of unclaimed.get(incoming.marks[row] as number) ?? []) {
      if (row < (refusedUntil.get(storedRow - row) ?? 0)) continue;
      const run = runThrough(incoming.marks, row, stored.marks, storedRow);
      if (run.length <= (longest?.length ?? 0)) continue;
      if (isReadAgain(run, incoming, stored)) longest = run;
      else refusedUntil.set(storedRow - row, run.row + run.length);
    }
    for (let step = 0; longest && step < longest.length; step++) {
      const storedRow = longest.storedRow + step;
      if (unclaimed.get(stored.marks[storedRow] as number)?.delete(storedRow)) fresh[longest.row + step] = 0;
    }
  }
}
