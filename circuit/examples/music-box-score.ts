/** An eighth note. */
export const TICKS_PER_STEP = 7;
export const STEP_COUNT = 64;
export const LOOP_TICKS = STEP_COUNT * TICKS_PER_STEP;
/** The switch and the first step each take one Delayer's time, and the gate between them one tick. */
export const FIRST_NOTE_TICK = 2 * TICKS_PER_STEP + 1;

export interface ScoreNote {
  /** As written on the board. */
  name: string;
  instrument: string;
  /** MIDI number; a drum has none. */
  note?: number;
  velocity: number;
  step: number;
  steps: number;
}

// One character a step: a letter starts a note, '-' holds it and '.' rests. Beethoven's "Ode to Joy", 1824.
const MELODY = 'E-E-F-G- G-F-E-D- C-C-D-E- E--DD--- E-E-F-G- G-F-E-D- C-C-D-E- D--CC---';
const BASS = 'C--.C--. G--.G--. C--.E--. G--.G--. C--.C--. G--.G--. C--.E--. G--.C--.';

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7 };

function readLine(line: string, voice: (letter: string) => Omit<ScoreNote, 'step' | 'steps'>): ScoreNote[] {
  const notes = [...line.replaceAll(' ', '').matchAll(/(\w)-*/g)];
  return notes.map((match) => ({ ...voice(match[1]!), step: match.index, steps: match[0].length }));
}

const pitched = (line: string, instrument: string, octave: number, velocity: number) =>
  readLine(line, (letter) => ({
    name: letter + octave,
    instrument,
    note: 12 * (octave + 1) + SEMITONES[letter]!,
    velocity,
  }));

const drum = (bar: string, name: string, id: string, velocity: number) =>
  readLine(bar.repeat(STEP_COUNT / bar.length), () => ({ name, instrument: `Tung.Drums.${id}`, velocity }));

/** One loop. A note starts at tick `FIRST_NOTE_TICK + step * TICKS_PER_STEP`. */
export const MUSIC_BOX_SCORE: readonly ScoreNote[] = [
  ...drum('x...x...', 'kick', 'BassDrum1', 70),
  ...drum('......x.', 'snare', 'AcousticSnare', 45),
  ...drum('..x...x.', 'hi-hat', 'ClosedHiHat', 55),
  ...pitched(BASS, 'Tung.AcousticBass', 2, 85),
  ...pitched(MELODY, 'Tung.MusicBox', 5, 110),
];
