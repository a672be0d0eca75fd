import { type Board, isSocket, partOf } from '@/circuit/parts/board';
import { pegOwners } from '@/circuit/save/peg-owners';

/**
 * A component, or the complement (`~`) of a cluster for the place where outputs merge into it. Outputs never pass a
 * signal to each other, so they cannot be drawn as one wire.
 */
export type NodeId = number;

export const isMerge = (node: NodeId) => node < 0;

/** Where a net meets a node. A merge's ports are the outputs that drive it, and last its cluster. */
export interface End {
  node: NodeId;
  port: number;
  net: number;
  /** `both` is a Relay's switched peg. */
  flow: 'drives' | 'reads' | 'both';
}

/** Groups the values that `list` gives by their keys, in two flat arrays: a board may have millions. */
function grouped(keyCount: number, list: (add: (key: number, value: number) => void) => void) {
  const starts = new Uint32Array(keyCount + 2);
  list((key) => starts[key + 2]!++);
  for (let key = 2; key < starts.length; key++) starts[key]! += starts[key - 1]!;
  const values = new Uint32Array(starts.at(-1)!);
  list((key, value) => {
    values[starts[key + 1]!++] = value;
  });
  return (key: number) => [...new Set(values.subarray(starts[key], starts[key + 1]))];
}

/**
 * A board as a schematic shows it. A cluster that can only repeat one output counts as that output's net, and plain
 * Pegs are no more than bends in a wire.
 */
export class Connections {
  private readonly owners: Uint32Array;
  private readonly pegsOn: (net: number) => number[];
  /** The outputs that drive a cluster, or the clusters that an output drives. */
  private readonly wiredTo: (net: number) => number[];
  /** The net that each is drawn as. */
  private readonly drawnAs: Uint32Array;
  /** 1 for a cluster that has a source other than one output. */
  private readonly standsAlone: Uint8Array;

  constructor(readonly board: Board) {
    const { save, pegNet, netCount, clusterCount } = board;
    this.owners = pegOwners(save);
    this.pegsOn = grouped(netCount, (add) => {
      for (let peg = 0; peg < pegNet.length; peg++) add(pegNet[peg]!, peg);
    });
    const forEachDrive = (visit: (output: number, cluster: number) => void) => {
      for (let end = 0; end < save.wires.pegs.length; end += 2) {
        const one = pegNet[save.wires.pegs[end]!]!;
        const other = pegNet[save.wires.pegs[end + 1]!]!;
        if (one < clusterCount !== other < clusterCount) visit(Math.max(one, other), Math.min(one, other));
      }
    };
    this.wiredTo = grouped(netCount, (add) =>
      forEachDrive((output, cluster) => {
        add(output, cluster);
        add(cluster, output);
      }),
    );

    const standsAlone = new Uint8Array(clusterCount);
    this.standsAlone = standsAlone;
    for (let peg = 0; peg < pegNet.length; peg++) {
      if (pegNet[peg]! < clusterCount && this.flowOf(peg) !== 'reads') standsAlone[pegNet[peg]!] = 1;
    }
    this.drawnAs = Uint32Array.from({ length: netCount }, (_, net) => net);
    forEachDrive((output, cluster) => {
      if (this.drawnAs[cluster] !== cluster && this.drawnAs[cluster] !== output) standsAlone[cluster] = 1;
      this.drawnAs[cluster] = standsAlone[cluster] ? cluster : output;
    });
  }

  portsOf(node: NodeId): End[] {
    if (isMerge(node)) {
      const inputs = this.wiredTo(~node).map((net, port): End => ({ node, port, net, flow: 'reads' }));
      return [...inputs, { node, port: inputs.length, net: ~node, flow: 'drives' }];
    }
    const { firstPeg } = this.board.save.components;
    return Array.from({ length: firstPeg[node + 1]! - firstPeg[node]! }, (_, port) =>
      this.endAt(firstPeg[node]! + port),
    );
  }

  endsOf(net: number): End[] {
    const pegEnds = (on: number) => this.pegsOn(on).flatMap((peg) => (this.isBend(peg) ? [] : this.endAt(peg)));
    const wired = this.wiredTo(net);
    if (net < this.board.clusterCount) {
      const merge: End[] = wired.length > 0 ? [{ node: ~net, port: wired.length, net, flow: 'drives' }] : [];
      return merge.concat(pegEnds(net));
    }
    const readers = wired.flatMap((cluster): End[] =>
      this.drawnAs[cluster] === net
        ? pegEnds(cluster)
        : [{ node: ~cluster, port: this.wiredTo(cluster).indexOf(net), net, flow: 'reads' }],
    );
    return pegEnds(net).concat(readers);
  }

  /** The end of a wire to draw around: an output, else a part, else a plain Peg. */
  startOf(wire: number): End {
    const [one, other] = this.board.save.wires.pegs.subarray(2 * wire, 2 * wire + 2);
    const ends = [one!, other!].sort(
      (a, b) => this.board.pegNet[b]! - this.board.pegNet[a]! || Number(this.isBend(a)) - Number(this.isBend(b)),
    );
    return this.endAt(ends[0]!);
  }

  /** The first peg that has the net's state, for the 3D view to point at. */
  pegOn(net: number): { component: number; peg: number } {
    const { node, port } = this.endAt(this.pegsOn(net)[0]!);
    return { component: node, peg: port };
  }

  repeatersOf(net: number): number[] {
    return this.wiredTo(net).filter((cluster) => this.drawnAs[cluster] === net);
  }

  private endAt(peg: number): End {
    const node = this.owners[peg]!;
    const port = peg - this.board.save.components.firstPeg[node]!;
    const cluster = this.board.pegNet[peg]!;
    const net = this.drawnAs[cluster]!;
    // With nothing to drive it, a cluster gets its signal through a socket, if at all.
    const isWayIn = net === cluster && !this.standsAlone[cluster] && isSocket(this.board, node);
    return { node, port, net, flow: isWayIn ? 'drives' : this.flowOf(peg) };
  }

  private flowOf(peg: number): End['flow'] {
    const component = this.owners[peg]!;
    const { firstPeg, inputCount } = this.board.save.components;
    const port = peg - firstPeg[component]!;
    if (port >= inputCount[component]!) return 'drives';
    const { behaviour } = partOf(this.board, component);
    if (behaviour === 'relay' && port > 0) return 'both';
    return behaviour === 'fastBuffer' && port > 0 ? 'drives' : 'reads';
  }

  private isBend(peg: number): boolean {
    const component = this.owners[peg]!;
    return partOf(this.board, component).behaviour === 'junction' && !isSocket(this.board, component);
  }
}
