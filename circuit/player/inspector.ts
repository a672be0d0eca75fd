import { type Board, partOf } from '@/circuit/parts/board';
import { type PegCaption, partName, pegCaptions } from '@/circuit/parts/captions';
import { type Layout, modelAt, worldPoint } from '@/circuit/parts/layout';
import { UNKNOWN_PART } from '@/circuit/parts/part-table';
import { type Vector, wirePoint } from '@/circuit/parts/shape';
import { pegOwners } from '@/circuit/save/peg-owners';
import { bitOf, type PegAddress } from '@/circuit/signals/peg-address';
import type { BoxMaker } from '@/circuit/view/box-maker';
import type { Chunk } from '@/circuit/view/boxes';
import type { Subject } from '@/circuit/view/pick';

export interface CaptionedPeg extends PegCaption {
  peg: PegAddress;
  partName: string;
  net: number;
  position: Vector;
}

export interface Inspection {
  /** Undefined for a wire. */
  part?: { name: string; address: number; text: string; isSimulated: boolean };
  /** The part's pegs, or just the one that was pointed at, or the wire's two ends. */
  pegs: CaptionedPeg[];
  /** Besides the subject itself. */
  connected: { parts: number; wires: number };
  highlight: Chunk[];
}

/** Says what a wire or part is, and finds all that it is wired to. */
export class Inspector {
  private readonly owners: Uint32Array;

  constructor(
    private readonly board: Board,
    private readonly layout: Layout,
    private readonly boxes: BoxMaker,
  ) {
    this.owners = pegOwners(board.save);
  }

  inspect(subject: Subject): Inspection {
    const { pegNet, save } = this.board;
    const component = 'component' in subject ? subject.component : undefined;
    const pegs = this.pegsOf(subject);
    const { nets, wires } = this.follow(pegs.map(({ net }) => net));
    const parts = new Set(component === undefined ? [] : [component]);
    for (let peg = 0; peg < pegNet.length; peg++) if (nets[pegNet[peg]!]) parts.add(this.owners[peg]!);
    const highlight = [
      ...this.boxes.parts(parts, (net) => net === undefined || nets[net] === 1),
      ...this.boxes.wires(wires),
    ];
    if (component === undefined) return { pegs, highlight, connected: { parts: parts.size, wires: wires.length - 1 } };
    const isSimulated = partOf(this.board, component) !== UNKNOWN_PART;
    const part = {
      name: partName(this.board, component),
      address: save.components.address[component]!,
      text: isSimulated ? modelAt(this.layout, component).settings.text : '',
      isSimulated,
    };
    return { part, pegs, highlight, connected: { parts: parts.size - 1, wires: wires.length } };
  }

  private pegsOf(subject: Subject): CaptionedPeg[] {
    const { wires, components } = this.board.save;
    if ('component' in subject) {
      return this.caption(subject.component).filter((_, peg) => peg === (subject.peg ?? peg));
    }
    const ends = [...wires.pegs.subarray(2 * subject.wire, 2 * subject.wire + 2)].map((peg) => {
      const component = this.owners[peg]!;
      return this.caption(component)[peg - components.firstPeg[component]!]!;
    });
    return ends[1]!.role === 'output' ? ends.reverse() : ends;
  }

  private caption(component: number): CaptionedPeg[] {
    const { board, layout } = this;
    return pegCaptions(board, component).map((caption, peg) => {
      const position = worldPoint(layout, component, wirePoint(modelAt(layout, component).pegs[peg]!));
      const bit = bitOf(board, component, peg);
      return { ...caption, peg: bit.peg, partName: partName(board, component), net: bit.net, position };
    });
  }

  /**
   * An output reaches the clusters that it drives, and a cluster the outputs that drive it. Each cluster comes with
   * all its own wires. Other clusters of those outputs are left out: no signal passes between them.
   */
  private follow(startNets: number[]): { nets: Uint8Array; wires: number[] } {
    const { pegNet, wireNet, netCount, clusterCount, save } = this.board;
    const starts = new Uint8Array(netCount);
    for (const net of startNets) starts[net] = 1;
    const nets = starts.slice();
    const wires: number[] = [];
    for (let wire = 0; wire < wireNet.length; wire++) {
      const one = pegNet[save.wires.pegs[2 * wire]!]!;
      const other = pegNet[save.wires.pegs[2 * wire + 1]!]!;
      if (wireNet[wire]! < clusterCount || !(starts[one] || starts[other])) continue;
      nets[one] = 1;
      nets[other] = 1;
      wires.push(wire);
    }
    for (let wire = 0; wire < wireNet.length; wire++) {
      if (wireNet[wire]! < clusterCount && nets[wireNet[wire]!]) wires.push(wire);
    }
    return { nets, wires };
  }
}
