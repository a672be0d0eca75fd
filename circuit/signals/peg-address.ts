import { type Board, inputNet } from '@/circuit/parts/board';
import { outputCountOf } from '@/circuit/save/save';

/** Names a peg as the save does, so it holds in links and stored data, and in later versions of a board. */
export interface PegAddress {
  /** Of its component. */
  address: number;
  side: 'input' | 'output';
  /** From 0 on each side. */
  index: number;
}

/** A peg on one loaded board. */
export interface Bit {
  peg: PegAddress;
  component: number;
  /** Also its slot in the player's states. */
  net: number;
}

/** `@12i0` is the first input of component 12, and `@12o0` its first output. */
export const formatPeg = ({ address, side, index }: PegAddress) => `@${address}${side[0]}${index}`;

export function parsePeg(text: string): PegAddress | undefined {
  const [, address, side, index] = /^@(\d{1,10})([io])(\d{1,7})$/.exec(text.toLowerCase()) ?? [];
  return side ? { address: Number(address), side: side === 'i' ? 'input' : 'output', index: Number(index) } : undefined;
}

/** `offset` counts the component's inputs, then its outputs. */
export function bitOf(board: Board, component: number, offset: number): Bit {
  const { address, inputCount } = board.save.components;
  const inputs = inputCount[component]!;
  const place =
    offset < inputs
      ? ({ side: 'input', index: offset } as const)
      : ({ side: 'output', index: offset - inputs } as const);
  return { peg: { address: address[component]!, ...place }, component, net: inputNet(board, component, offset) };
}

/** Undefined if the board has no such peg. */
export function findPeg(board: Board, { address, side, index }: PegAddress): Bit | undefined {
  const component = board.save.components.address.indexOf(address);
  if (component < 0) return undefined;
  const inputs = board.save.components.inputCount[component]!;
  if (side === 'input') return index < inputs ? bitOf(board, component, index) : undefined;
  return index < outputCountOf(board.save, component) ? bitOf(board, component, inputs + index) : undefined;
}
