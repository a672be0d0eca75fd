import { type MidiData, type MidiEvent, parseMidi } from 'midi-file';
import { fourCharacters } from './samples/wav';

const CHUNK_HEADER_BYTES = 8;
const TRACK_COUNT_AT = 10;
const NOT_MIDI = 'it is not a standard MIDI file, or it is damaged';

/** The header chunk and the tracks that it counts. The standard has readers skip chunks of any other kind. */
function knownChunks(bytes: Uint8Array): Uint8Array {
  if (fourCharacters(bytes, 0) !== 'MThd') throw new Error(bytes.length === 0 ? 'it is empty' : NOT_MIDI);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const known = new Uint8Array(bytes.length);
  let knownBytes = 0;
  let tracksLeft = bytes.length >= TRACK_COUNT_AT + 2 ? file.getUint16(TRACK_COUNT_AT) : 0;
  for (let at = 0; at === 0 || tracksLeft > 0; ) {
    const end = at + CHUNK_HEADER_BYTES + (at + CHUNK_HEADER_BYTES <= bytes.length ? file.getUint32(at + 4) : 0);
    // The parser would read a file that stops short as if it had fewer notes.
    if (end > bytes.length) throw new Error('it is cut short');
    const isTrack = fourCharacters(bytes, at) === 'MTrk';
    if (isTrack) tracksLeft--;
    if (isTrack || at === 0) {
      known.set(bytes.subarray(at, end), knownBytes);
      knownBytes += end - at;
    }
    at = end;
  }
  return known.subarray(0, knownBytes);
}

/** Some writers pad a track after its end, and the parser reads that as more events. */
const withoutPadding = (track: MidiEvent[]): MidiEvent[] =>
  track.slice(0, track.findLastIndex(({ type }) => type === 'endOfTrack') + 1 || track.length);

/** Throws the cause, worded to follow "cannot be played: ". */
export function readMidiFile(bytes: Uint8Array): MidiData {
  const known = knownChunks(bytes);
  try {
    const { header, tracks } = parseMidi(known);
    return { header, tracks: tracks.map(withoutPadding) };
  } catch {
    throw new Error(NOT_MIDI);
  }
}
