import type { Cell, Cells } from './cells';
import { sourcesOf } from './signal-order';

/**
 * Gives every cell a column and a lane of its own: inputs first, outputs last, and between them each gate to the right
 * of its sources and level with them, so that wires are short and run one way. `order` is from `inSignalOrder`.
 */
export function arrangeCells(cells: Cells, order: Cell[]): { columnCount: number; laneCount: number } {
  const stages = findStages(cells, order);
  const widest = stages.reduce((most, stage) => Math.max(most, stage.length), 0);
  const square = Math.ceil(Math.sqrt(order.length));
  const laneCount = Math.max(cells.inputs.size, cells.outputs.size, Math.min(widest, square + 2));

  spread([...cells.inputs.values()], 0, laneCount);
  for (const cell of order) cell.lane = (laneCount - 1) / 2;
  let column = 1;
  for (const stage of stages) {
    for (const cell of stage) cell.lane = meanLane(sourcesOf(cells, cell)) ?? cell.lane;
    stage.sort((a, b) => a.lane - b.lane);
    // A crowded stage is dealt out over several columns.
    const columns = Array.from({ length: Math.ceil(stage.length / laneCount) }, (): Cell[] => []);
    for (const [index, cell] of stage.entries()) columns[index % columns.length]!.push(cell);
    for (const each of columns) settle(each, column++, laneCount);
  }
  spread([...cells.outputs.values()], column, laneCount);
  return { columnCount: column + 1, laneCount };
}

function findStages(cells: Cells, order: Cell[]): Cell[][] {
  const depths = new Map<Cell, number>();
  let deepest = 0;
  for (const cell of order) {
    const depth = sourcesOf(cells, cell).reduce((most, source) => Math.max(most, (depths.get(source) ?? -1) + 1), 0);
    depths.set(cell, depth);
    deepest = Math.max(deepest, depth);
  }

  // A gate then moves up to its first user, so that its result does not cross the board.
  const latest = new Map<Cell, number>();
  for (const cell of order.toReversed()) {
    const depth = Math.max(depths.get(cell)!, latest.get(cell) ?? 0);
    depths.set(cell, depth);
    for (const source of sourcesOf(cells, cell)) latest.set(source, Math.min(latest.get(source) ?? depth, depth - 1));
  }

  // A long chain is folded, or the board would be a thread.
  const depthsInStage = Math.ceil((deepest + 1) / (32 + 3 * Math.sqrt(order.length)));
  const stages = Array.from({ length: Math.floor(deepest / depthsInStage) + 1 }, (): Cell[] => []);
  for (const cell of order) stages[Math.floor(depths.get(cell)! / depthsInStage)]!.push(cell);
  return stages;
}

function meanLane(cells: Cell[]): number | undefined {
  return cells.length > 0 ? cells.reduce((sum, { lane }) => sum + lane, 0) / cells.length : undefined;
}

/** Evenly, in the netlist's order. */
function spread(ports: Cell[], column: number, laneCount: number): void {
  const step = Math.floor(laneCount / ports.length);
  const first = Math.floor((laneCount - 1 - step * (ports.length - 1)) / 2);
  for (const [index, port] of ports.entries()) Object.assign(port, { column, lane: first + step * index });
}

/** Moves cells that are sorted by the lane they want to whole, different lanes, as little as it can. */
function settle(sorted: Cell[], column: number, laneCount: number): void {
  // Neighbours that collide form a run, which is centred on what its members want.
  const runs: { start: number; length: number }[] = [];
  for (const { lane } of sorted) {
    let run = { start: lane, length: 1 };
    for (let last = runs.at(-1); last && last.start + last.length > run.start; last = runs.at(-1)) {
      const length = last.length + run.length;
      run = { start: (last.start * last.length + (run.start - last.length) * run.length) / length, length };
      runs.pop();
    }
    runs.push(run);
  }
  let [index, firstFree] = [0, 0];
  for (const { start, length } of runs) {
    firstFree = Math.min(Math.max(Math.round(start), firstFree), laneCount - (sorted.length - index));
    for (let member = 0; member < length; member++) Object.assign(sorted[index++]!, { column, lane: firstFree++ });
  }
}
