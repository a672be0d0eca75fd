import { type Board, partOf, settingsOf } from '@/circuit/parts/board';
import { PARTS } from '@/circuit/parts/part-table';

// A subassembly has no speed of its own, so a song's board says it on a label: to us, and to whoever places it in a world.

export const signText = (ticksPerSecond: number) => `Plays at ${ticksPerSecond} ticks a second`;
const SIGN = /^Plays at ([1-9]\d{0,4}) ticks a second$/;

/** From the tick in which the start button is first down to the song's first: one for the latch, one for a note's gate. */
export const START_TICKS = 2;

/** The speed that a board with Singers or Drums asks for on a label, if it does. */
export function speedOnSign(board: Board): number | undefined {
  if (!board.save.types.some(({ id }) => /\.(Singer|Drum)$/.test(id))) return undefined;
  for (let component = 0; component < board.save.components.count; component++) {
    if (partOf(board, component) !== PARTS.PanelLabel) continue;
    const speed = SIGN.exec(settingsOf(board, component).text)?.[1];
    if (speed) return Number(speed);
  }
}
