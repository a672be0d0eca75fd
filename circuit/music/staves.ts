import type { Score, TappedNote } from './score';

/** Tiles from one tap to the next: a Delayer and its pegs. */
export const TAP_TILES = 3;
/** Tiles that each note of a chord takes, for its gate and its Singer. */
export const RACK_TILES = 4;
const TYPICAL_STAVE_TILES = 36;
const BOARD_ASPECT = 2;
const FEWEST_TAPS_ACROSS = 12;

/** A line of the piano roll: notes of one name that do not overlap. */
export type Lane = TappedNote[];

/** The song is folded into staves, which are read like lines of text. */
export interface Stave {
  firstTap: number;
  /** The next stave's first. */
  endTap: number;
  /** Those that start on it. */
  notes: TappedNote[];
  /** Drums, and then from the lowest note up. */
  lanes: Lane[];
  /** The most notes that start together. */
  thickestChord: number;
}

export function foldIntoStaves({ taps, notes }: Score): Stave[] {
  const widest = Math.max(
    FEWEST_TAPS_ACROSS,
    Math.sqrt((taps.length * TYPICAL_STAVE_TILES * BOARD_ASPECT) / TAP_TILES),
  );
  const across = Math.ceil(taps.length / Math.ceil(taps.length / widest));
  const byStave = Array.from({ length: Math.ceil(taps.length / across) }, (): TappedNote[] => []);
  for (const note of notes) byStave[Math.floor(note.from / across)]!.push(note);
  return byStave.map((own, index) => ({
    firstTap: index * across,
    endTap: Math.min(taps.length, (index + 1) * across),
    notes: own,
    lanes: lanesOf(own),
    thickestChord: thickestChordOf(own),
  }));
}

function lanesOf(notes: TappedNote[]): Lane[] {
  // Each name's lanes are kept with the one that was taken longest ago first, so only that one need be tried.
  const byName = new Map<string, Lane[]>();
  for (const note of notes) {
    const lanes = byName.get(note.name) ?? [];
    const isFree = lanes.length > 0 && lanes[0]!.at(-1)!.to <= note.from;
    const lane = isFree ? lanes.shift()! : [];
    lane.push(note);
    lanes.push(lane);
    byName.set(note.name, lanes);
  }
  return [...byName.values()].flat().sort(([a], [b]) => (a!.note ?? -1) - (b!.note ?? -1));
}

function thickestChordOf(notes: TappedNote[]): number {
  let [thickest, chord] = [0, 0];
  notes.forEach(({ from }, index) => {
    chord = from === notes[index - 1]?.from ? chord + 1 : 1;
    thickest = Math.max(thickest, chord);
  });
  return thickest;
}
