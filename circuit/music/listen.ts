import type { Board } from '@/circuit/parts/board';
import type { Control } from '@/circuit/player/panel';
import { Simulator } from '@/circuit/sim/simulator';
import { START_TICKS, speedOnSign } from './song-sign';

/** The control has that value in the tick's result. Tick 0 is the board as it loads. */
export interface Change {
  component: number;
  on: boolean;
  tick: number;
}

export interface HeardNote {
  component: number;
  tick: number;
  on: boolean;
}

/** The simulator is as the last tick left it. */
type Hearing = { notes: HeardNote[]; simulator: Simulator };

const MOST_NOTES = 1_000_000;

/** The notes that start and end in a board's first `ticks` ticks. */
export function listen(board: Board, ticks: number, changes: Change[], seed = 0): Hearing {
  const notes: HeardNote[] = [];
  const simulator = new Simulator(board, {
    seed,
    onNote: ({ component, tick, on }) => {
      if (notes.push({ component, tick, on }) <= 2 * MOST_NOTES) return;
      throw new Error(
        `The board plays over ${MOST_NOTES.toLocaleString('en')} notes in ${tick} ticks. Record fewer ticks.`,
      );
    },
  });
  simulator.reset(changes.filter(({ tick }) => tick === 0));
  for (const { component, on, tick } of changes.toSorted((a, b) => a.tick - b.tick)) {
    if (tick === 0 || tick > ticks) continue;
    simulator.run(tick - 1 - simulator.tick);
    simulator.set(component, on);
  }
  simulator.run(ticks - simulator.tick);
  return { notes, simulator };
}

/** A song's board is known by its sign, and by a button as its only control. */
export function startButtonOf(board: Board, controls: Control[]): number | undefined {
  const [only] = controls;
  return controls.length === 1 && only!.kind === 'button' && speedOnSign(board) ? only!.component : undefined;
}

/** Presses the start button, and counts ticks from the start of the song. */
export function listenToSong(board: Board, ticks: number, button: number, seed = 0): Hearing {
  const press = [true, false].map((on, index) => ({ component: button, on, tick: 1 + index }));
  const firstTick = 1 + START_TICKS;
  const hearing = listen(board, firstTick + ticks, press, seed);
  for (const note of hearing.notes) note.tick = Math.max(0, note.tick - firstTick);
  return hearing;
}
