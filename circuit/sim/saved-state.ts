import { type Board, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import { IdIndex } from '@/circuit/save/id-index';
import type { Save } from '@/circuit/save/save';

/** Whether each peg was on when the file was saved. */
export function savedPegStates({ states, pegStateId }: Save): Uint8Array {
  const on = new Uint8Array(pegStateId.length);
  if (states.kind === 'world') {
    return on.map((_, peg) => ((states.bitmap[pegStateId[peg]! >> 3] ?? 0) >> (pegStateId[peg]! & 7)) & 1);
  }
  const onIds = new IdIndex(states.onIds.length);
  for (const id of states.onIds) onIds.add(id, 0);
  return on.map((_, peg) => +(onIds.get(pegStateId[peg]!) === 0));
}

/**
 * Net states with only the outputs filled in. Saved inputs are not trusted: a subassembly keeps the states that came
 * through its sockets from boards that were left behind.
 */
export function savedOutputs(board: Board, pegStates: Uint8Array): Uint8Array {
  const states = new Uint8Array(board.netCount);
  board.pegNet.forEach((net, peg) => {
    if (net >= board.clusterCount) states[net] = pegStates[peg]!;
  });
  for (let component = 0; component < board.save.components.count; component++) {
    if (partOf(board, component).behaviour === 'switch')
      states[outputNet(board, component)] = +settingsOf(board, component).on;
  }
  return states;
}

/** The file's own state ids that are on and belong to a peg, ascending. */
export function stateIdsOn({ save, pegNet }: Board, netStates: Uint8Array): number[] {
  const ids = save.pegStateId.filter((_, peg) => netStates[pegNet[peg]!]).sort();
  return [...ids.filter((id, index) => id !== ids[index - 1])];
}
