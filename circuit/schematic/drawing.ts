import type { PegCaption } from '@/circuit/parts/captions';
import type { Behaviour } from '@/circuit/parts/part-table';
import type { PegAddress } from '@/circuit/signals/peg-address';
import type { Subject } from '@/circuit/view/pick';
import type { Opening, Side } from './neighbourhood';

// Lengths are in pixels at a zoom of 1.

export const ROW = 10;
export const NET_COLORS = 5;
export const NET_PATTERNS = 4;

/** `rest` is an "n more" at the end of a wire, and `merge` the place where outputs meet in a cluster. */
export type SymbolName = Behaviour | 'socket' | 'merge' | 'rest';

export interface DrawnPort {
  net: number;
  /** Its index among the part's pegs, or among a merge's ports. */
  port: number;
  side: Side;
  /** Down from its node's top. It lies on the node's edge. */
  y: number;
  caption?: PegCaption;
}

/** A node before it has a place. No wire enters its bounds, which include its title and its ports' captions. */
export interface Figure {
  /** The same in every drawing of a board. */
  key: string;
  symbol: SymbolName;
  part?: { component: number; address: number; name: string; delayTicks?: number };
  width: number;
  height: number;
  /** Where its symbol is, within its bounds. */
  body: { x: number; y: number; width: number; height: number };
  ports: DrawnPort[];
  /** What is left out here, and how to ask for it. */
  more?: { count: number; opening: Opening };
}

export interface DrawnNode extends Figure {
  x: number;
  y: number;
}

export type Segment = [x1: number, y1: number, x2: number, y2: number];

export interface DrawnNet {
  /** Its place in the board's states. */
  net: number;
  /** A peg on it. */
  peg: { component: number; peg: number };
  address: PegAddress;
  /** The clusters that have no other source, and are drawn as this net. */
  repeaters: number[];
  color: number;
  pattern: number;
  /** Each runs rightwards or downwards. */
  segments: Segment[];
  junctions: [x: number, y: number][];
}

export interface Drawing {
  width: number;
  height: number;
  /** The first is the one that was asked about. */
  nodes: DrawnNode[];
  nets: DrawnNet[];
}

export interface SchematicRequest {
  subject: Subject;
  depth: number;
  openings: Opening[];
}
