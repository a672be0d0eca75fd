import { type Board, partOf, settingsOf } from '@/circuit/parts/board';

/** What a Singer or Drum plays. */
export interface Sound {
  component: number;
  kind: 'singer' | 'drum';
  instrument: string;
  /** MIDI number, 0 to 127. A Drum has none: its instrument names its sound. */
  note?: number;
  /** 0 to 127. */
  velocity: number;
}

export interface NoteEvent extends Sound {
  /** The tick in whose result the part's input changed; 0 for a note that sounds as the board is loaded. */
  tick: number;
  on: boolean;
}

const toMidiRange = (value: number) => Math.min(127, Math.max(0, value));

/** Every Singer and Drum of a board, by component. */
export function soundsOf(board: Board): Map<number, Sound> {
  const sounds = new Map<number, Sound>();
  for (let component = 0; component < board.save.components.count; component++) {
    const kind = partOf(board, component).behaviour;
    if (kind !== 'singer' && kind !== 'drum') continue;
    const { instrument, note, velocity } = settingsOf(board, component);
    const pitch = kind === 'singer' && { note: toMidiRange(note) };
    sounds.set(component, { component, kind, instrument, ...pitch, velocity: toMidiRange(velocity) });
  }
  return sounds;
}
