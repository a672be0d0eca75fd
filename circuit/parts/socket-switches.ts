import { allocateComponents, allocateWires } from '@/circuit/save/save';
import { type Board, inputNet, isSocket } from './board';
import { partForType } from './part-table';

const SWITCH = 'MHG.Switch';
const NO_STATE_ID = -1;

export interface SwitchedBoard {
  board: Board;
  /** By cluster: the component of its switch. */
  switches: Map<number, number>;
}

/** Only a subassembly's sockets lead to something outside. */
export const hasOpenSockets = ({ save }: Board) => save.states.kind === 'subassembly';

const known = new WeakMap<Board, SwitchedBoard>();

/**
 * The board with an unseen switch, which is off, on each cluster that has a socket, to stand for what is plugged in
 * there. A switch has the address of its cluster's first socket. All other components and nets keep their numbers.
 */
export function withSocketSwitches(board: Board): SwitchedBoard {
  if (!known.has(board)) known.set(board, addSwitches(board));
  return known.get(board)!;
}

function addSwitches(board: Board): SwitchedBoard {
  const { save, netCount } = board;
  const { count, address, firstPeg, inputCount } = save.components;
  const sockets: number[] = [];
  const switches = new Map<number, number>();
  for (let component = 0; component < count && hasOpenSockets(board); component++) {
    if (!inputCount[component] || !isSocket(board, component) || switches.has(inputNet(board, component))) continue;
    switches.set(inputNet(board, component), count + sockets.push(component) - 1);
  }
  if (sockets.length === 0) return { board, switches };

  const components = filledFrom(save.components, allocateComponents(count + sockets.length, save.components.data));
  const wires = filledFrom(save.wires, allocateWires(save.wires.count + sockets.length));
  const pegCount = board.pegNet.length;
  const { pegNet, wireNet, pegStateId } = filledFrom(
    { ...board, ...save },
    {
      pegNet: new Uint32Array(pegCount + sockets.length),
      wireNet: new Uint32Array(wires.count),
      pegStateId: new Int32Array(pegCount + sockets.length).fill(NO_STATE_ID),
    },
  );
  sockets.forEach((socket, index) => {
    const [component, peg, wire] = [count + index, pegCount + index, save.wires.count + index];
    components.address[component] = address[socket]!;
    components.type[component] = save.types.length;
    components.firstPeg[component + 1] = peg + 1;
    wires.pegs.set([peg, firstPeg[socket]!], 2 * wire);
    pegNet[peg] = netCount + index;
    wireNet[wire] = netCount + index;
  });
  const types = [...save.types, { number: -1, id: SWITCH }];
  const grown = { pegNet, wireNet, netCount: netCount + sockets.length, parts: [...board.parts, partForType(SWITCH)] };
  return { board: { ...board, ...grown, save: { ...save, types, components, wires, pegStateId } }, switches };
}

/** Copies each column into the start of the longer one of the same name. */
function filledFrom<Columns extends object>(short: Record<keyof NoInfer<Columns>, unknown>, long: Columns): Columns {
  for (const [name, column] of Object.entries(long)) {
    if (ArrayBuffer.isView(column)) (column as Int32Array).set(short[name as keyof Columns] as Int32Array);
  }
  return long;
}
