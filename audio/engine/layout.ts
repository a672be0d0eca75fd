export const BLOCK_FRAMES = 128;
/** The most sample frames that one output frame may advance: eight octaves up. */
export const MAX_STEP = 256;
/** The kernel works four frames at a time, so it may run three frames past the end of a span. */
export const OVERRUN_FRAMES = 3;

// The kernel's memory is all 32-bit floats. These are indexes into it; samples follow, one channel after another.
// Fractional arguments come first: passing them as JavaScript numbers could allocate on the audio thread.
export const POSITION = 0;
export const STEP = 1;
/** The envelope's first four values; each next four are those times ENVELOPE_FACTOR plus ENVELOPE_INCREMENT. */
export const ENVELOPE = 4;
export const ENVELOPE_FACTOR = 8;
export const ENVELOPE_INCREMENT = 9;
/** Left, then right: the gain at the first frame, and its change each frame. */
export const GAINS = 10;
export const GAIN_SLOPES = 12;

const PADDED_BLOCK = BLOCK_FRAMES + 4;
/** One channel of one voice, between resampling and mixing. */
export const SCRATCH = 16;
export const LEFT_BUS = SCRATCH + PADDED_BLOCK;
export const RIGHT_BUS = LEFT_BUS + PADDED_BLOCK;
/** Where a stretch that crosses a loop's end or a sample's edge is laid out straight. */
export const WINDOW = RIGHT_BUS + PADDED_BLOCK;
export const FIRST_SAMPLE = WINDOW + PADDED_BLOCK * MAX_STEP;
