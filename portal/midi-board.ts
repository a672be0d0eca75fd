import { type LeftOut, readNotes } from '@/audio/song-notes';
import { buildSongBoard, type SongBoard } from '@/circuit/music/song-board';
import { messageOf, Refusal } from '@/platform/refusal';

// Runs in the command and in the browser.

const MAX_MIDI_MEGABYTES = 16;

export interface MidiBoard extends SongBoard {
  title: string;
  notes: number;
  ticksPerSecond: number;
  leftOut: LeftOut;
}

/** Turns a MIDI file into a board that plays it, titled after the file. */
export async function boardFromMidi(name: string, file: Blob, ticksPerSecond: number): Promise<MidiBoard> {
  try {
    if (file.size > MAX_MIDI_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MIDI_MEGABYTES} MB`);
    const { notes, leftOut } = readNotes(new Uint8Array(await file.arrayBuffer()));
    const title =
      name
        .replace(/\.[^.]*$/, '')
        .replaceAll('_', ' ')
        .trim() || 'Song';
    return { ...buildSongBoard(notes, title, ticksPerSecond), title, notes: notes.length, ticksPerSecond, leftOut };
  } catch (error) {
    throw new Refusal('invalid', `${name} cannot become a board: ${messageOf(error)}.`);
  }
}
