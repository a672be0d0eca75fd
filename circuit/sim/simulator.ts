import type { Board } from '@/circuit/parts/board';

export interface NoteEvent {
  /** The tick in whose result the part's input changed; 0 for a note that sounds as the board is loaded. */
  tick: number;
  component: number;
  kind: 'singer' | 'drum';
  instrument: string;
  /** MIDI number, 0 to 127. A Drum's sound is named by its instrument alone. */
  note: number;
  /** 0 to 127. */
  velocity: number;
  on: boolean;
}

export interface SimulatorOptions {
  /** Decides what Oracles answer. */
  seed?: number;
  /** Called during `run`, in tick order. */
  onNote?: (event: NoteEvent) => void;
}

export const DEFAULT_TICKS_PER_SECOND = 30;

export class Simulator {
  /** Ticks run since loading or the last reset. */
  tick = 0;

  constructor(
    readonly board: Board,
    readonly options: SimulatorOptions = {},
  ) {}

  run(ticks: number): void {
    this.tick += ticks;
  }

  /** Sets a switch, button or key. Its output has the new value in the next tick's result. */
  set(_component: number, _on: boolean): void {}

  /** Back to the saved state. Notes that were sounding get no note-off. */
  reset(): void {
    this.tick = 0;
  }

  /** 0 or 1 for each net of the board. */
  netStates(target = new Uint8Array(this.board.netCount)): Uint8Array<ArrayBuffer> {
    return target;
  }
}
