import type { Board } from '@/circuit/parts/board';
import { type Bit, bitOf } from './peg-address';

/** The first peg of a net, by which a wire is addressed. */
export function bitOfNet(board: Board, net: number): Bit {
  const peg = board.pegNet.indexOf(net);
  const { firstPeg } = board.save.components;
  const component = firstPeg.findLastIndex((first) => first <= peg);
  return bitOf(board, component, peg - firstPeg[component]!);
}
