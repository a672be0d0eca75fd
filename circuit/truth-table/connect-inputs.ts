import type { Board } from '@/circuit/parts/board';
import { withSocketSwitches } from '@/circuit/parts/socket-switches';
import { type Bit, bitOf } from '@/circuit/signals/peg-address';

/** The board to run, and for each input the output of its control. A socket gets an unseen switch. */
export function connectInputs(plain: Board, inputs: Bit[]): { board: Board; inputs: Bit[] } {
  if (inputs.every(({ peg }) => peg.side === 'output')) return { board: plain, inputs };
  const { board, switches } = withSocketSwitches(plain);
  return { board, inputs: inputs.map((bit) => bitOf(board, switches.get(bit.net) ?? bit.component, 0)) };
}
