import type { Board } from '@/circuit/parts/board';
import type { LoadedBoard } from '@/circuit/player/questions';
import { signalLookup } from '@/circuit/signals/find-signal';
import { Connections } from './connections';
import { drawSchematic } from './draw-schematic';
import type { SchematicRequest } from './drawing';

/** Indexed when a schematic is first asked for, which most visitors never do. */
const indexes = new WeakMap<Board, Connections>();

export const SCHEMATIC_ANSWERS = {
  schematic({ board }: LoadedBoard, request: SchematicRequest) {
    const connections = indexes.get(board) ?? new Connections(board);
    indexes.set(board, connections);
    return drawSchematic(connections, request);
  },

  /** The component that has this name, or this address with or without its `@`. */
  findPart({ board, panel }: LoadedBoard, text: string): number | undefined {
    const [signal] = signalLookup(panel.signals, board)(text);
    const component =
      signal?.bits[0]?.component ?? board.save.components.address.indexOf(Number(text.replace('@', '')));
    return component < 0 ? undefined : component;
  },
};
