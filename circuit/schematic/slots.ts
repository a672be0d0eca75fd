import { type Channel, type Passage, routeChannel } from './channel';
import type { Side } from './neighbourhood';

/** What is to be placed. Heights and rows are in rows of the grid. */
export interface Block {
  height: number;
  ports: { net: number; side: Side; row: number }[];
  /** Its inputs mean the same in any order, so they may trade rows. */
  hasLikeInputs?: boolean;
}

/** A block in its column, or one row kept free there for a net that passes. */
export interface Slot extends Block {
  block: number | undefined;
  top: number;
}

/** Channel c lies left of column c, and one more right of the last. */
export interface Arrangement {
  columns: Slot[][];
  channels: Channel[];
}

/** A crossing is as bad as this many bends, or this many rows of upright wire. */
const BENDS_A_CROSSING = 4;
const ROWS_A_CROSSING = 60;

export function rowsByNet(column: Slot[] | undefined, side: Side): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const { ports, top } of column ?? []) {
    for (const port of ports) {
      if (port.side !== side) continue;
      if (!rows.has(port.net)) rows.set(port.net, []);
      rows.get(port.net)!.push(top + port.row);
    }
  }
  return rows;
}

export function routeBetween(leftColumn: Slot[] | undefined, rightColumn: Slot[] | undefined): Channel {
  const left = rowsByNet(leftColumn, 'east');
  const right = rowsByNet(rightColumn, 'west');
  const passages = [...new Set([...left.keys(), ...right.keys()])].map(
    (net): Passage => ({ net, left: left.get(net) ?? [], right: right.get(net) ?? [] }),
  );
  return routeChannel(passages.filter((passage) => passage.left.length + passage.right.length > 1));
}

export function costOf(channels: Channel[]): number {
  let cost = 0;
  for (const { trunks, crossings } of channels) {
    cost += crossings;
    for (const { top, bottom } of trunks)
      if (top < bottom) cost += 1 / BENDS_A_CROSSING + (bottom - top) / ROWS_A_CROSSING;
  }
  return cost;
}
