import { BoardBuilder, type Placed } from '@/circuit/examples/board-builder';
import { LAMP } from '@/circuit/parts/display-palette';
import { arrangeCells } from './arrange-cells';
import { type Cell, toCells } from './cells';
import { checkSignals } from './check-signals';
import { parseNetlist } from './parse-netlist';
import { inSignalOrder, settledOn } from './signal-order';

/** The component of the switch for each input of a netlist, and of the display for each output, in the file's order. */
export interface Ports {
  inputs: Map<string, number>;
  outputs: Map<string, number>;
}

export interface ImportedNetlist {
  saveBytes: Uint8Array;
  ports: Ports;
  warnings: string[];
}

/** In tiles. */
const COLUMN_PITCH = 4;
const LANE_PITCH = 3;
const MARGIN = 1;
const MAX_LABEL_WIDTH = 16;

/** Builds a subassembly from ISCAS `.bench` text, or throws a SaveError that names the line. */
export function importNetlist(bytes: Uint8Array): ImportedNetlist {
  const netlist = parseNetlist(bytes);
  const warnings = checkSignals(netlist);
  const cells = toCells(netlist);
  const order = inSignalOrder(cells);
  const on = settledOn(cells, order);
  const { columnCount, laneCount } = arrangeCells(cells, order);

  const [leftWidth, rightWidth] = [labelWidth(cells.inputs), labelWidth(cells.outputs)];
  const xOf = (column: number) => MARGIN + leftWidth + 1 + COLUMN_PITCH * column;
  const zOf = (lane: number) => MARGIN + 1 + LANE_PITCH * (laneCount - 1 - lane);
  const rightLabelX = xOf(columnCount - 1) + 2;
  const board = new BoardBuilder(rightLabelX + rightWidth + MARGIN, LANE_PITCH * laneCount + 2 * MARGIN);

  const placed = new Map<Cell, Placed>();
  const byPlace = order.toSorted((a, b) => a.column - b.column || a.lane - b.lane);
  for (const cell of [...cells.inputs.values(), ...cells.outputs.values(), ...byPlace]) {
    const options = { facing: 'east', inputs: cell.pegs.length, on: on.has(cell), configuration: LAMP.green } as const;
    placed.set(cell, board.add(cell.part, xOf(cell.column), zOf(cell.lane), options));
  }
  for (const [name, { lane }] of cells.inputs) board.label(name, MARGIN, zOf(lane) - 0.5, leftWidth, 2);
  for (const [name, { lane }] of cells.outputs) board.label(name, rightLabelX, zOf(lane) - 0.5, rightWidth, 2);
  wireCells(board, [...byPlace, ...cells.outputs.values()], placed);

  const componentsOf = (ports: Map<string, Cell>) =>
    new Map([...ports].map(([name, cell]) => [name, placed.get(cell)!.component]));
  return {
    saveBytes: board.toBytes(),
    ports: { inputs: componentsOf(cells.inputs), outputs: componentsOf(cells.outputs) },
    warnings,
  };
}

function labelWidth(ports: Map<string, Cell>): number {
  const longest = [...ports.keys()].reduce((most, name) => Math.max(most, name.length), 2);
  return Math.min(longest + 1, MAX_LABEL_WIDTH);
}

const distance = (a: Cell, b: Cell) => Math.hypot(COLUMN_PITCH * (a.column - b.column), LANE_PITCH * (a.lane - b.lane));

/**
 * A signal with many users runs from one to the next, as a bus, where that is shorter. Pegs with several drivers stay
 * out of it, since a wire between two inputs would pass the other drivers along.
 */
function wireCells(board: BoardBuilder, users: Cell[], placed: Map<Cell, Placed>): void {
  const busEnds = new Map<Cell, { cell: Cell; peg: number }>();
  for (const cell of users) {
    cell.pegs.forEach((drivers, index) => {
      const peg = placed.get(cell)!.input(index);
      for (const driver of drivers) {
        const end = drivers.length === 1 ? busEnds.get(driver) : undefined;
        const isNearer = end && distance(end.cell, cell) < distance(driver, cell);
        board.wire(isNearer ? end.peg : placed.get(driver)!.output, peg);
        if (drivers.length === 1) busEnds.set(driver, { cell, peg });
      }
    });
  }
}
