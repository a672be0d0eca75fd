import type { Grid } from './grid-edits';

const PREFIX = 'backplane.dataSets.v1.';
/** More would not fit in a browser's storage. */
const MOST_CELLS_KEPT = 1_000_000;

export interface BrowserSet {
  id: string;
  name: string;
  /** The id of the gallery's board that it was made for, or the title of a local one. */
  board: string;
  grid: Grid;
}

const isGrid = (grid: unknown): grid is Grid =>
  Array.isArray(grid) && grid.every((cells) => Array.isArray(cells) && cells.every((cell) => typeof cell === 'string'));

/** A browser may refuse storage, and anything may have been put there. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function keptSets(): BrowserSet[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key) => {
      const { name, board, grid } = attempt(() => JSON.parse(localStorage.getItem(key) ?? '')) ?? {};
      const isWhole = typeof name === 'string' && typeof board === 'string' && isGrid(grid);
      return isWhole ? { id: key.slice(PREFIX.length), name, board, grid } : [];
    });
}

/** False if the browser has no room for it. */
export function keepSet({ id, ...set }: BrowserSet): boolean {
  if (set.grid.length * (set.grid[0]?.length ?? 1) > MOST_CELLS_KEPT) return false;
  const write = () => {
    localStorage.setItem(PREFIX + id, JSON.stringify(set));
    return true;
  };
  return attempt(write) ?? false;
}

export const forgetSet = (id: string) => attempt(() => localStorage.removeItem(PREFIX + id));
