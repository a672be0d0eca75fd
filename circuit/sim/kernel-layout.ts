// The memory of the gate kernel. Fields are byte offsets.

export const LANES = 16;
export const EDGES_PER_BUNDLE = 8;

/** At address 0. Each list is a range of addresses, whose end moves. */
export const HEADER = {
  /** Addresses of the blocks to evaluate. */
  queueStart: 0,
  queueEnd: 4,
  /** A CHANGE for each block whose outputs changed in this tick. */
  changesStart: 8,
  changesEnd: 12,
  /** A REPORT for each block with a changed lane that the host watches. */
  reportsStart: 16,
  reportsEnd: 20,
  /** Addresses of the edges that carry a change. Empty between calls. */
  liveEdgesStart: 24,
  /** Counted down by `run`. */
  ticksLeft: 28,
  /** Three vectors of ROW_MASKS, then one of zeros. */
  constants: 64,
  /** For each subset of a bundle, as bits: how far each of its edges lies from the bundle's first, in 16 bits. */
  subsets: 128,
  size: 128 + 16 * 2 ** EDGES_PER_BUNDLE,
} as const;

/** Eight edges that leave one block and follow each other in memory. */
export const BUNDLE = {
  /** For each edge, the source lanes that it uses, in 16 bits. */
  laneBits: 0,
  firstEdge: 16,
  /** The block's next bundle, or 0. */
  next: 20,
  size: 24,
} as const;

/** Sixteen gates. The first five fields have one byte a lane. */
export const BLOCK = {
  /** How many high signals each of a gate's two operands counts. */
  first: 0,
  others: 16,
  /** 0 or 255. */
  output: 32,
  /** Bit r is set if the output is off in row r of the gate's truth table. */
  offRows: 48,
  /** What the last evaluation did to the output: +1, 0 or -1. */
  delta: 64,
  watchedLanes: 80,
  /** 4 (the size of a queue entry) while the block is not queued, else 0. */
  queueStep: 84,
  bundle: 88,
  size: 88 + BUNDLE.size,
} as const;

/** The truth table rows in which `first` is not 0, `others` is not 0, and the output is off. */
export const ROW_MASKS = [0xf0, 0xcc, 0xaa] as const;

/** Carries a block's output changes to one operand of another block. */
export const EDGE = {
  /** For each target lane, the source lane that it counts, or NO_LANE. */
  sourceLanes: 0,
  source: 16,
  target: 20,
  operand: 24,
  size: 28,
} as const;
export const NO_LANE = 0x80;

export const CHANGE = { bundle: 0, laneBits: 4, size: 8 } as const;
export const REPORT = { block: 0, laneBits: 4, size: 8 } as const;

export const blockAddress = (block: number) => HEADER.size + BLOCK.size * block;
