/** Decoded audio, frame for frame as it is in the file. */
export interface Sample {
  /** One or two channels of equal length. */
  channels: Float32Array[];
  sampleRate: number;
  /** The loop stored in the file. Both frames are part of it. */
  loop?: { start: number; end: number };
  /** A generated wave has no end, whatever its region's loop mode. */
  endless?: boolean;
}
