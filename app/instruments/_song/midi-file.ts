export interface MidiFile {
  name: string;
  bytes: Uint8Array;
  seconds: number;
  /** Whether to play each channel's General MIDI program, and not the chosen instrument. */
  isGeneralMidi: boolean;
}

const MOST_MEGABYTES = 16;
const MILLISECONDS = 1000;

/** Throws the cause when it is no song. */
export async function openMidiFile(file: File, isGeneralMidi: boolean): Promise<MidiFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  const { hasNotes, readSong } = await import('@/audio/midi-song');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const song = readSong(bytes, MILLISECONDS);
  if (!hasNotes(song)) throw new Error('it has no notes');
  return { name: file.name, bytes, seconds: song.frames / MILLISECONDS, isGeneralMidi };
}
