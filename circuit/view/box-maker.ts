import { type Board, inputNet } from '@/circuit/parts/board';
import { type Layout, type Model, toWorld } from '@/circuit/parts/layout';
import type { Block, Peg } from '@/circuit/parts/shape';
import type { Panel } from '@/circuit/player/panel';
import { BLOCK, BOX, type Chunk, STYLE, WIRE } from './boxes';
import { ChunkWriter } from './chunk-writer';

const WIRE_WIDTH = 0.13;
const WIRE_HEIGHT = 0.08;
/** In tiles. Longer blocks and wires get chunks of their own, as they would stretch the bounds of their neighbours'. */
const LARGE_BLOCK = 8;
const LONG_WIRE = 32;

interface LivePart {
  slot: number;
  control: number;
  paletteStart: number;
}

const NOT_LIVE: LivePart = { slot: 0, control: 0, paletteStart: 0 };

/** A block or peg of a model, on the part's own axes. */
interface Piece extends Pick<Block, 'center' | 'size' | 'color'> {
  kind: 'large' | 'part' | 'peg';
  style: number;
  peg: number;
}

function blockPiece({ center, size, color, role }: Block, { part }: Model): Piece {
  const handle = part.behaviour === 'switch' ? STYLE.lever : STYLE.cap;
  const style = role === 'handle' ? handle : role === 'label' ? STYLE.body : STYLE[role];
  const kind = role === 'board' || Math.max(...size) > LARGE_BLOCK ? 'large' : 'part';
  return { center, size, color, kind, style, peg: BLOCK };
}

function pegPiece({ base, direction, length, width }: Peg, peg: number): Piece {
  const middle = (axis: 0 | 1 | 2) => base[axis] + (direction[axis] * length) / 2;
  const side = (axis: 0 | 1 | 2) => (direction[axis] === 0 ? width : length);
  const center = [middle(0), middle(1), middle(2)] as const;
  return { center, size: [side(0), side(1), side(2)], color: 0, kind: 'peg', style: STYLE.signal, peg };
}

/** Turns any of a board's components and wires into boxes: all of them for its picture, or a few for a highlight. */
export class BoxMaker {
  /** The displays' palettes, one after another. */
  readonly palettes: number[] = [];
  private readonly live = new Map<number, LivePart>();
  private readonly pieces: Piece[][] = [];

  constructor(
    private readonly board: Board,
    private readonly layout: Layout,
    { controls, displays }: Panel,
  ) {
    controls.forEach(({ component, slot }, index) => {
      this.live.set(component, { slot, control: index + 1, paletteStart: 0 });
    });
    const starts = new Map<number[], number>();
    for (const { component, slot, palette } of displays) {
      if (!starts.has(palette)) starts.set(palette, this.palettes.push(...palette) - palette.length);
      this.live.set(component, { slot, control: 0, paletteStart: starts.get(palette)! });
    }
  }

  /** `wants` is asked about each peg with its net, and about each block with none. */
  parts(components: Iterable<number>, wants: (net?: number) => boolean): Chunk[] {
    const { board, layout } = this;
    const writers = { large: new ChunkWriter('large'), part: new ChunkWriter('part'), peg: new ChunkWriter('peg') };
    for (const component of components) {
      const live = this.live.get(component) ?? NOT_LIVE;
      for (const { kind, center, size, color, style, peg } of this.piecesOf(layout.model[component]!)) {
        const showsNet = peg !== BLOCK || style === STYLE.speaker;
        const slot = showsNet ? inputNet(board, component, Math.max(0, peg)) : live.slot;
        if (!wants(peg === BLOCK ? undefined : slot)) continue;
        const writer = writers[kind];
        const { boxes } = writer;
        const at = writer.add();
        toWorld(layout, component, center, boxes, at + BOX.center);
        for (let axis = 0; axis < 3; axis++) boxes[at + BOX.size + axis] = size[axis]!;
        for (let axis = 0; axis < 4; axis++) boxes[at + BOX.rotation + axis] = layout.rotation[4 * component + axis]!;
        boxes[at + BOX.color] = style === STYLE.display ? live.paletteStart : color;
        boxes[at + BOX.slot] = slot;
        boxes[at + BOX.style] = style;
        boxes[at + BOX.control] = peg === BLOCK ? live.control : 0;
        boxes[at + BOX.owner] = component;
        boxes[at + BOX.peg] = peg;
      }
    }
    return Object.values(writers).flatMap((writer) => writer.finish());
  }

  pegs(components: Iterable<number>): Chunk[] {
    return this.parts(components, (net) => net !== undefined);
  }

  /** A wire is a box whose Z axis runs from one end to the other, with its flat side up. */
  wires(wires: Iterable<number>): Chunk[] {
    const ends = this.layout.wireEnds;
    const [short, long] = [new ChunkWriter('wire'), new ChunkWriter('wire')];
    for (const wire of wires) {
      const from = 6 * wire;
      const x = ends[from + 3]! - ends[from]!;
      const y = ends[from + 4]! - ends[from + 1]!;
      const z = ends[from + 5]! - ends[from + 2]!;
      const length = Math.sqrt(x * x + y * y + z * z);
      const halfYaw = Math.atan2(x, z) / 2;
      const halfPitch = Math.atan2(-y, Math.sqrt(x * x + z * z)) / 2;
      const writer = length > LONG_WIRE ? long : short;
      const { boxes } = writer;
      const at = writer.add();
      for (let axis = 0; axis < 3; axis++) boxes[at + axis] = (ends[from + axis]! + ends[from + 3 + axis]!) / 2;
      boxes[at + BOX.size] = WIRE_WIDTH;
      boxes[at + BOX.size + 1] = WIRE_HEIGHT;
      boxes[at + BOX.size + 2] = length;
      boxes[at + BOX.rotation] = Math.cos(halfYaw) * Math.sin(halfPitch);
      boxes[at + BOX.rotation + 1] = Math.sin(halfYaw) * Math.cos(halfPitch);
      boxes[at + BOX.rotation + 2] = -Math.sin(halfYaw) * Math.sin(halfPitch);
      boxes[at + BOX.rotation + 3] = Math.cos(halfYaw) * Math.cos(halfPitch);
      boxes[at + BOX.slot] = this.board.wireNet[wire]!;
      boxes[at + BOX.style] = STYLE.signal;
      boxes[at + BOX.owner] = wire;
      boxes[at + BOX.peg] = WIRE;
    }
    return [...short.finish(), ...long.finish()];
  }

  private piecesOf(index: number): Piece[] {
    const model = this.layout.models[index]!;
    this.pieces[index] ??= [...model.blocks.map((block) => blockPiece(block, model)), ...model.pegs.map(pegPiece)];
    return this.pieces[index];
  }
}
