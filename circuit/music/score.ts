/** One note of a song, as a Singer or Drum will play it. */
export interface SongNote {
  startSeconds: number;
  endSeconds: number;
  instrument: string;
  /** A Singer's MIDI note. A Drum has none. */
  note?: number;
  velocity: number;
  /** Labels its lane, as in "C4" or "Hand Clap". */
  name: string;
}

/** A note between two taps of the chain of Delayers. */
export interface TappedNote extends SongNote {
  from: number;
  to: number;
}

export interface Score {
  /** The tick of the song at which each tap is reached. The first is 0, and a Delayer lies between each and the next. */
  taps: number[];
  /** In the order of their starts. */
  notes: TappedNote[];
}

export const SONG_LIMITS = { notes: 100_000, minutes: 60, slowest: 10, fastest: 1000 };
/** No note is then more than 5 ms from its time. */
export const DEFAULT_SONG_SPEED = 100;
/** The most that the game's menu offers. */
const LONGEST_DELAY_TICKS = 30;

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

const count = (number: number) => number.toLocaleString('en');

/** Moves each note to the nearest ticks, so that no error adds up. The shortest note lasts one tick. */
export function scoreOf(notes: readonly SongNote[], ticksPerSecond: number): Score {
  checkLimits(notes, ticksPerSecond);
  const timed = notes.map((note) => {
    const start = Math.round(note.startSeconds * ticksPerSecond);
    return { note, start, end: Math.max(start + 1, Math.round(note.endSeconds * ticksPerSecond)) };
  });
  const taps = [0];
  const tapAt = new Map<number, number>();
  for (const tick of Float64Array.from(new Set(timed.flatMap(({ start, end }) => [start, end]))).sort()) {
    while (taps.at(-1)! < tick) taps.push(Math.min(tick, taps.at(-1)! + LONGEST_DELAY_TICKS));
    tapAt.set(tick, taps.length - 1);
  }
  const tapped = timed.map(({ note, start, end }) => ({ ...note, from: tapAt.get(start)!, to: tapAt.get(end)! }));
  return { taps, notes: tapped.sort((a, b) => a.from - b.from || (a.note ?? -1) - (b.note ?? -1)) };
}

function checkLimits(notes: readonly SongNote[], ticksPerSecond: number): void {
  const { slowest, fastest, minutes } = SONG_LIMITS;
  if (!(Number.isInteger(ticksPerSecond) && ticksPerSecond >= slowest && ticksPerSecond <= fastest)) {
    throw new Error(`the speed must be a whole number of ticks a second from ${slowest} to ${count(fastest)}`);
  }
  if (notes.length === 0) throw new Error('it has no notes');
  if (notes.length > SONG_LIMITS.notes) {
    throw new Error(`it has ${count(notes.length)} notes, and a board takes up to ${count(SONG_LIMITS.notes)}`);
  }
  if (notes.some(({ endSeconds }) => !(endSeconds <= 60 * minutes))) {
    throw new Error(`it is longer than ${minutes} minutes`);
  }
}
