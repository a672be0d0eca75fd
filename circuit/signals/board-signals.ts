import type { Board } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import type { Signal } from './signals';

/** For code that has no player, whose `Panel` holds the same. */
export const signalsOf = (board: Board): Signal[] => findPanel(board, layOut(board)).signals;
