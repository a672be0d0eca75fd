import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { PARTS } from '@/circuit/parts/part-table';
import { findPanel, gatherStates } from './panel';

test('a display has a colour for its highest number, from no pegs to the most', () => {
  const builder = new BoardBuilder(20, 9);
  const pegCounts = [0, 1, PARTS.PanelDisplay.maxInputs];
  for (const inputs of pegCounts) builder.add('PanelDisplay', inputs, 1, { inputs });
  const board = loadBoard(builder.toBytes());
  const panel = findPanel(board, layOut(board));
  const states = gatherStates(panel, new Uint8Array(board.netCount).fill(1), new Uint8Array());
  expect(panel.displays.map(({ slot }) => states[slot])).toEqual(pegCounts.map((count) => 2 ** count - 1));
  for (const { palette, slot } of panel.displays) expect(palette[states[slot]]).toBeTypeOf('number');
});
