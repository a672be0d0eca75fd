import { bitOf } from '@/circuit/signals/peg-address';
import { arrange } from './arrange';
import type { Channel } from './channel';
import type { Connections } from './connections';
import {
  type Drawing,
  type DrawnNet,
  type DrawnNode,
  type Figure,
  NET_COLORS,
  NET_PATTERNS,
  ROW,
  type SchematicRequest,
  type Segment,
} from './drawing';
import { figureOf, restFigure } from './figures';
import { type Breadth, findNeighbourhood, type Opening } from './neighbourhood';
import { polish } from './polish';
import type { Arrangement, Block } from './slots';

const TRACK_PITCH = 10;
const MARGIN = 2 * ROW;
/** From the fullest drawing to the sparest. */
const BREADTHS: Breadth[] = [
  [8, 8],
  [8, 3],
  [8, 1],
  [4, 1],
  [4, 0],
  [1, 0],
];
/** What can still be taken in at a glance, for each step of depth. */
const READABLE = { crossings: 10, figures: 20 };

/** The fullest drawing that is readable, or else the sparest. What the visitor opens is added to that one. */
function layOut(connections: Connections, centre: number, depth: number, openings: Opening[]) {
  function figuresAt(breadth: Breadth, opened: Opening[]): Figure[] {
    const { nodes, rests } = findNeighbourhood(connections, centre, depth, breadth, opened);
    return [...nodes.map((node) => figureOf(connections.board, node)), ...rests.map(restFigure)];
  }
  function isReadable(breadth: Breadth): boolean {
    const figures = figuresAt(breadth, []);
    if (figures.length > READABLE.figures * depth) return false;
    const { channels } = arrange(figures.map(blockOf));
    return channels.reduce((sum, { crossings }) => sum + crossings, 0) <= READABLE.crossings * depth;
  }
  const figures = figuresAt(BREADTHS.slice(0, -1).find(isReadable) ?? BREADTHS.at(-1)!, openings);
  return { figures, arrangement: polish(arrange(figures.map(blockOf))) };
}

export function drawSchematic(connections: Connections, { subject, depth, openings }: SchematicRequest): Drawing {
  const centre = 'wire' in subject ? connections.startOf(subject.wire).node : subject.component;
  const { figures, arrangement } = layOut(connections, centre, depth, openings);
  const { wires, ...placed } = place(figures, arrangement);
  const styles = chooseStyles([...wires.keys()], arrangement.channels);
  const nets = [...wires].map(([net, wire]): DrawnNet => {
    const style = styles.get(net)!;
    const peg = connections.pegOn(net);
    const address = bitOf(connections.board, peg.component, peg.peg).peg;
    return {
      net,
      peg,
      address,
      repeaters: connections.repeatersOf(net),
      color: style % NET_COLORS,
      pattern: style % NET_PATTERNS,
      ...wire,
    };
  });
  return { ...placed, nets };
}

/** With a free row above and below, so that no wire passes along a figure's edge. */
const blockOf = ({ symbol, height, ports }: Figure): Block => ({
  height: height / ROW + 2,
  ports: ports.map(({ net, side, y }) => ({ net, side, row: y / ROW + 1 })),
  hasLikeInputs: symbol === 'and' || symbol === 'xor' || symbol === 'merge',
});

/** Turns columns, rows and tracks into pixels. */
function place(figures: Figure[], { columns, channels }: Arrangement) {
  const slots = columns.flat();
  const trunks = channels.flatMap((channel) => channel.trunks);
  const firstRow = Math.min(...slots.map(({ top }) => top));
  const lastRow = Math.max(...slots.map(({ top, height }) => top + height), ...trunks.map(({ bottom }) => bottom));
  const yOf = (row: number) => MARGIN + (row - firstRow) * ROW;
  const nodes: DrawnNode[] = [];
  const wires = new Map<number, Pick<DrawnNet, 'segments' | 'junctions'>>(
    figures.flatMap(({ ports }) => ports.map(({ net }) => [net, { segments: [], junctions: [] }])),
  );
  /** Where the wire on each row of the column before leaves its node. A passing wire is drawn on from where it was. */
  let exits = new Map<number, number>();
  let x = MARGIN;

  channels.forEach((channel, index) => {
    const channelX = x;
    const trackX = (track: number) => channelX + (track + 1) * TRACK_PITCH;
    x = trackX(channel.trackCount);
    const column = columns[index] ?? [];
    const width = Math.max(0, ...column.map(({ block }) => (block === undefined ? 0 : figures[block]!.width)));
    const entries = new Map<number, number>();
    const nextExits = new Map<number, number>();
    for (const { block, top, ports } of column) {
      const figure = block === undefined ? undefined : figures[block]!;
      const left = x + Math.floor((width - (figure?.width ?? 0)) / 2);
      for (const { side, row } of ports) {
        if (side === 'west') entries.set(top + row, left);
        else nextExits.set(top + row, left + (figure?.width ?? 0));
      }
      if (!figure) continue;
      const moved = figure.ports.map((port, at) => ({ ...port, y: (ports[at]!.row - 1) * ROW }));
      nodes[block!] = { ...figure, ports: moved, x: left, y: yOf(top + 1) };
    }

    for (const { net, left, right, top, bottom, track, jog } of channel.trunks) {
      const { segments, junctions } = wires.get(net)!;
      const level = (row: number, from: number, to: number) => extend(segments, [from, yOf(row), to, yOf(row)]);
      const trunkX = trackX(track);
      for (const row of left) level(row, exits.get(row)!, trunkX);
      for (const row of right) level(row, trunkX, entries.get(row)!);
      if (jog) level(jog.row, trunkX, trackX(jog.to.track));
      if (top === bottom) continue;
      segments.push([trunkX, yOf(top), trunkX, yOf(bottom)]);
      const jogRow = jog?.row ?? channel.trunks.find((other) => other.jog && other.net === net)?.jog?.row;
      for (const row of new Set([...left, ...right, jogRow ?? top])) {
        if ((row > top && row < bottom) || (left.includes(row) && right.includes(row)))
          junctions.push([trunkX, yOf(row)]);
      }
    }
    exits = nextExits;
    x += width;
  });
  return { nodes, wires, width: x + MARGIN, height: yOf(lastRow) + MARGIN };
}

/** A level wire stays one segment for as long as it is straight, so that its pattern does not start again. */
function extend(segments: Segment[], next: Segment): void {
  const [x, y, end] = next;
  const before = segments.find(([, y1, x2, y2]) => y1 === y && y2 === y && x2 === x);
  if (before) before[2] = end;
  else segments.push(next);
}

/** Gives each net the colour and pattern that least resemble those of the nets that it runs beside or across. */
function chooseStyles(nets: number[], channels: Channel[]): Map<number, number> {
  const near = new Map(nets.map((net) => [net, new Set<number>()]));
  for (const { trunks } of channels) {
    for (const one of trunks) {
      for (const other of trunks) {
        if (one.top <= other.bottom + 4 && other.top <= one.bottom + 4) near.get(one.net)!.add(other.net);
      }
    }
  }
  const styles = new Map<number, number>();
  const uses = Array.from({ length: NET_COLORS * NET_PATTERNS }, () => 0);
  for (const net of nets) {
    const taken = [...near.get(net)!].flatMap((other) => styles.get(other) ?? []);
    const likeness = uses.map((used, style) =>
      taken.reduce((sum, other) => {
        const shared =
          Number(other % NET_COLORS === style % NET_COLORS) + Number(other % NET_PATTERNS === style % NET_PATTERNS);
        return sum + shared ** 6;
      }, used / 2),
    );
    const style = likeness.indexOf(Math.min(...likeness));
    styles.set(net, style);
    uses[style]!++;
  }
  return styles;
}
