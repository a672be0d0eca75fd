import { isSocket } from '@/circuit/parts/board';
import { type Connections, type End, isMerge, type NodeId } from './connections';

export const MOST_DEPTH = 6;

/** What is shown before the rest becomes "n more". */
const MOST_NODES = 60;
const PORTS_A_SIDE = { centre: 32, neighbour: 9 };
/** What each opening of an "n more" adds. */
const PAGE = 16;

/** An "n more" that the visitor has opened: further ends of a net, or further ports of a node. */
export type Opening = { net: number } | { node: NodeId };

/** How many ends of a net are shown: on the centre's own nets, and on those further away. */
export type Breadth = [near: number, far: number];

export type Side = 'west' | 'east';

export interface ShownNode {
  id: NodeId;
  ports: (End & { side: Side })[];
  hiddenPorts: number;
}

export interface Neighbourhood {
  nodes: ShownNode[];
  /** For each net that goes on outside the drawing: to how many ports, and whether its signal comes from there. */
  rests: { net: number; count: number; drives: boolean }[];
}

type Heading = 'upstream' | 'downstream' | 'anywhere';

interface Reached {
  all: End[];
  shown: Set<number>;
  /** A Relay's switched pegs are alike, so it is turned to face the net by which it was reached. */
  isTurned: boolean;
}

const leads = ({ flow }: End, heading: Heading) =>
  heading === 'anywhere' || flow !== (heading === 'upstream' ? 'reads' : 'drives');

/** What drives `centre` and what it drives, up to `depth` parts away, nearest first. Whatever is left out is counted. */
export function findNeighbourhood(
  connections: Connections,
  centre: NodeId,
  depth: number,
  [nearEnds, farEnds]: Breadth,
  openings: Opening[],
): Neighbourhood {
  const reached = new Map<NodeId, Reached>();
  const knownEnds = new Map<number, End[]>();
  const followed = new Set<string>();
  let endsANet = nearEnds;
  const endsOf = (net: number) => knownEnds.get(net) ?? knownEnds.set(net, connections.endsOf(net)).get(net)!;
  const isShown = ({ node, port }: End) => reached.get(node)?.shown.has(port) === true;
  const shownPorts = ({ all, shown }: Reached) => [...shown].sort((a, b) => a - b).map((port) => all[port]!);

  function reach(id: NodeId, perSide: number, isTurned = false): Reached {
    const all = connections.portsOf(id);
    const first = (drives: boolean) => all.filter(({ flow }) => (flow === 'drives') === drives).slice(0, perSide);
    const node = { all, shown: new Set([...first(false), ...first(true)].map(({ port }) => port)), isTurned };
    reached.set(id, node);
    return node;
  }

  /** Shows an end, and returns the parts that this adds. A merge is no part, so the walk goes on through it. */
  function show(end: End, heading: Heading): [NodeId, Heading][] {
    const known = reached.get(end.node);
    const onward = end.flow === 'both' ? heading : end.flow === 'drives' ? 'upstream' : 'downstream';
    const isTurned = end.flow === 'both' && (end.port === 1) === (heading === 'upstream');
    // A merge that is only passed downstream shows no other driver: a bus has many, and each has its own way there.
    const drivers = onward === 'downstream' ? 0 : endsANet;
    const node = known ?? reach(end.node, isMerge(end.node) ? drivers : PORTS_A_SIDE.neighbour, isTurned);
    node.shown.add(end.port);
    if (!isMerge(end.node)) return known ? [] : [[end.node, onward]];
    node.shown.add(node.all.length - 1);
    return leave(end.node, onward);
  }

  function follow(net: number, heading: Heading): [NodeId, Heading][] {
    const key = `${net} ${heading}`;
    if (followed.has(key)) return [];
    followed.add(key);
    return endsOf(net)
      .filter((end) => !isShown(end) && leads(end, heading))
      .slice(0, endsANet)
      .flatMap((end) => (reached.size < MOST_NODES ? show(end, heading) : []));
  }

  function leave(id: NodeId, heading: Heading): [NodeId, Heading][] {
    const node = reached.get(id)!;
    return shownPorts(node).flatMap((end) => {
      const outward = sideOf(end, node) === 'west' ? 'upstream' : 'downstream';
      return heading === 'anywhere' || heading === outward ? follow(end.net, outward) : [];
    });
  }

  const { all } = reach(centre, PORTS_A_SIDE.centre);
  // A Peg, a socket or a display only touches its nets, and all that is on them is its neighbour.
  const isLeaf = all.every(({ flow }) => flow === 'reads') || isSocket(connections.board, centre);
  let frontier = leave(centre, 'anywhere');
  for (const { net } of isLeaf ? shownPorts(reached.get(centre)!) : [])
    frontier.push(...follow(net, 'downstream'), ...follow(net, 'upstream'));
  endsANet = farEnds;
  for (let step = 1; step < depth; step++) frontier = frontier.flatMap(([id, heading]) => leave(id, heading));

  endsANet = nearEnds;
  for (const opening of openings) {
    const ends = 'net' in opening ? endsOf(opening.net) : (reached.get(opening.node)?.all ?? []);
    for (const end of ends.filter((each) => !isShown(each)).slice(0, PAGE)) show(end, 'anywhere');
  }

  const nodes = [...reached].map(([id, node]) => ({
    id,
    ports: shownPorts(node).map((end) => ({ ...end, side: sideOf(end, node) })),
    hiddenPorts: node.all.length - node.shown.size,
  }));
  const ports = nodes.flatMap((node) => node.ports);
  const fedNets = new Set(ports.filter(({ side }) => side === 'east').map(({ net }) => net));
  const rests = [...new Set(ports.map(({ net }) => net))]
    .map((net) => ({ net, count: endsOf(net).filter((end) => !isShown(end)).length, drives: !fedNets.has(net) }))
    .filter(({ count }) => count > 0);
  return { nodes, rests };
}

function sideOf({ flow, port }: End, { isTurned }: Reached): Side {
  if (flow === 'both') return (port === 2) === isTurned ? 'west' : 'east';
  return flow === 'drives' ? 'east' : 'west';
}
