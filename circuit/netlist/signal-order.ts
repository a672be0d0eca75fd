import type { Cell, Cells } from './cells';

/** The cells whose values a cell needs first. A flip-flop's data is not among them: that is where loops are cut. */
export function sourcesOf({ masters }: Cells, cell: Cell): Cell[] {
  return masters.has(cell) ? cell.pegs[1]! : ([] as Cell[]).concat(...cell.pegs);
}

/** The logic, with every cell after its sources. A loop without a flip-flop is cut where it is first met. */
export function inSignalOrder(cells: Cells): Cell[] {
  const order: Cell[] = [];
  const seen = new Set(cells.inputs.values());
  // A stack of our own, since a chain may be as long as the netlist.
  const path: { cell: Cell; waitingFor: Cell[] }[] = [];
  const visit = (cell: Cell) => {
    if (!seen.has(cell)) path.push({ cell, waitingFor: [...sourcesOf(cells, cell)] });
    seen.add(cell);
  };
  for (const start of cells.logic) {
    visit(start);
    while (path.length > 0) {
      const source = path.at(-1)!.waitingFor.pop();
      if (source) visit(source);
      else order.push(path.pop()!.cell);
    }
  }
  return order;
}

/** The cells that are on once the circuit has settled with every input and flip-flop off. */
export function settledOn({ masters }: Cells, order: Cell[]): Set<Cell> {
  const on = new Set<Cell>();
  for (const cell of [...order.filter((each) => each.part !== 'DLatch'), ...masters]) {
    const pegs = cell.pegs.map((drivers) => drivers.some((driver) => on.has(driver)));
    const differs = cell.part === 'Inverter' ? !pegs[0] : pegs[0] !== pegs[1];
    if (cell.part === 'Inverter' || cell.part === 'XorGate' ? differs : pegs.every(Boolean)) on.add(cell);
  }
  return on;
}
