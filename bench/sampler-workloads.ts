export const SAMPLE_RATE = 48_000;
export const ROOT_KEY = 60;
export const RELEASE_SECONDS = 0.08;

export interface Note {
  key: number;
  start: number;
  seconds: number;
  /** Tells apart notes of one key that start together. */
  copy: number;
}

/** 32 keys around the sample's own, which is left out so that every voice is resampled. */
const KEYS = Array.from({ length: 33 }, (_, index) => ROOT_KEY - 16 + index).filter((key) => key !== ROOT_KEY);

function chords(count: number, every: number, seconds: number, copies: number, keysOf: (chord: number) => number[]) {
  return Array.from({ length: count }, (_, chord) =>
    keysOf(chord).flatMap((key) =>
      Array.from({ length: copies }, (_, copy): Note => ({ key, start: 0.1 + chord * every, seconds, copy })),
    ),
  ).flat();
}

/** `held` and `short` both keep 256 voices sounding. `solo` gives each player's pitch and master gain. */
export const WORKLOADS = {
  solo: chords(1, 0, 1, 1, () => [67]),
  held: chords(6, 2.1, 2, 8, () => KEYS),
  short: chords(250, 0.016, 0.048, 4, (chord) => KEYS.filter((_, index) => index % 4 === chord % 4)),
};

export type WorkloadName = keyof typeof WORKLOADS;

export const lengthOf = (notes: Note[]): number => notes.at(-1)!.start + notes.at(-1)!.seconds + 0.2;

export const voiceSecondsOf = (notes: Note[]): number =>
  notes.reduce((sum, { seconds }) => sum + seconds + RELEASE_SECONDS, 0);

/** Six seconds of a stereo tone at the root key: enough for the highest held note without a loop. */
export const recording = (): Float32Array<ArrayBuffer>[] =>
  [2, 3].map((overtone) =>
    Float32Array.from({ length: 6 * SAMPLE_RATE }, (_, frame) => {
      const phase = (2 * Math.PI * 440 * 2 ** ((ROOT_KEY - 69) / 12) * frame) / SAMPLE_RATE;
      return 0.2 * Math.sin(phase) + 0.1 * Math.sin(overtone * phase);
    }),
  );
