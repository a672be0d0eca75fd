export const hertzOf = (note: number) => 440 * 2 ** ((note - 69) / 12);

export const rms = (samples: ArrayLike<number>) =>
  Math.sqrt(Array.from(samples).reduce((sum, value) => sum + value * value, 0) / samples.length);

/** The amplitude of a stretch of sound at each frequency asked for (Goertzel's filter under a Hann window). */
export function spectrumOf(samples: ArrayLike<number>, sampleRate: number) {
  const { length } = samples;
  const windowed = Float64Array.from(samples, (value, at) => value * (1 - Math.cos((2 * Math.PI * at) / length)));
  return (hertz: number) => {
    const coefficient = 2 * Math.cos((2 * Math.PI * hertz) / sampleRate);
    let last = 0;
    let beforeLast = 0;
    for (let at = 0; at < length; at++) {
      const next = windowed[at]! + coefficient * last - beforeLast;
      beforeLast = last;
      last = next;
    }
    return (2 * Math.sqrt(Math.max(0, last ** 2 + beforeLast ** 2 - coefficient * last * beforeLast))) / length;
  };
}

/** How far a sound is from a MIDI note: where, within 150 cents, that note's first three harmonics are strongest. */
export function centsFrom(samples: ArrayLike<number>, sampleRate: number, note: number) {
  const amplitudeAt = spectrumOf(samples, sampleRate);
  const strongest = (centre: number, reach: number, step: number) =>
    Array.from({ length: (2 * reach) / step + 1 }, (_, index) => centre - reach + index * step)
      .map((cents) => ({
        cents,
        power: [1, 2, 3].reduce((sum, harmonic) => sum + amplitudeAt(harmonic * hertzOf(note + cents / 100)) ** 2, 0),
      }))
      .reduce((best, each) => (each.power > best.power ? each : best)).cents;
  return strongest(strongest(0, 150, 5), 4, 1);
}
