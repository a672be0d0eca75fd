import type { Sheet } from '@/circuit/data-sets/sheet';

/** A data set as it is edited: the header is row 0. A row may be shorter than the header. */
export type Grid = string[][];

export interface Place {
  row: number;
  column: number;
}

export const widthOf = (grid: Grid) => grid.reduce((most, cells) => Math.max(most, cells.length), 0);

const padded = (cells: string[], length: number) => Array.from({ length }, (_, column) => cells[column] ?? '');

export function sheetOf(grid: Grid): Sheet {
  const width = widthOf(grid);
  const [header = [], ...rows] = grid.map((cells) => (cells.length === width ? cells : padded(cells, width)));
  return { header, rows, headerLine: 1 };
}

/** Lays a block of cells over the grid, which grows to hold it. */
export function withCells(grid: Grid, { row, column }: Place, block: string[][]): Grid {
  return Array.from({ length: Math.max(grid.length, row + block.length) }, (_, index) => {
    const [old = [], given] = [grid[index], block[index - row]];
    return given ? [...padded(old, column), ...given, ...old.slice(column + given.length)] : old;
  });
}

export const withoutColumn = (grid: Grid, column: number): Grid => grid.map((cells) => cells.toSpliced(column, 1));
