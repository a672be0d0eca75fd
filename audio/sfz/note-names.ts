const PITCH_CLASSES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

/** The MIDI number of a name such as `c4` (60), `c#4`, `Db4` or `c-1`. */
export function parseNoteName(text: string): number | undefined {
  const match = /^([a-g])(?:([#♯])|([b♭]))?(-?\d+)$/i.exec(text);
  if (!match) return undefined;
  const [, letter, sharp, flat, octave] = match;
  return PITCH_CLASSES.indexOf(letter!.toUpperCase()) + (sharp ? 1 : 0) - (flat ? 1 : 0) + 12 * (Number(octave) + 1);
}

export const noteName = (note: number): string => `${PITCH_CLASSES[note % 12]}${Math.floor(note / 12) - 1}`;
