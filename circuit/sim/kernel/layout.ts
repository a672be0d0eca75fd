// The kernel's memory: the header, then the blocks, then everything else. Fields are byte offsets, and hold 32 bits
// unless they say otherwise. Records refer to each other by address.

export const LANES = 16;
export const EDGES_PER_BUNDLE = 8;

/** The work lists. Each has two fields in the header: the address of its start, and that of its end, which moves. */
export const LIST = {
  /** The blocks to evaluate. */
  queue: 0,
  /** A CHANGE for each block whose outputs changed in this tick. */
  changes: 8,
  /** The edges that carry a change. */
  liveEdges: 16,
  /** A REPORT for each block in which a watched lane changed. */
  reports: 24,
  /** The clusters whose state is in doubt. */
  touched: 32,
  /** For the host: 2 × a signal that changed, plus 1 if it is now on. */
  events: 40,
  /** Written only while nets are recorded: see LOG. */
  log: 48,
} as const;
export const LIST_END = 4;
/** The size of an entry that is one address or number. */
export const ENTRY = 4;

export const CHANGE = { bundle: 0, laneBits: 4, size: 8 } as const;
export const REPORT = { block: 0, laneBits: 4, size: 8 } as const;

/**
 * An entry of the log is a tick's *mark*, which has the top bit set and counts ticks in the others, or a change in that
 * tick: a block's tap, with only the lanes that changed. A mark that no change follows is overwritten by the next.
 */
export const LOG = { markBit: 1 << 31, mostTaps: 2 ** 15, bytes: 2 ** 19 } as const;
/** A tap's block is evaluated up to three times in a tick. */
export const logBytesPerTick = (taps: number) => ENTRY * (3 * taps + 2);

export const HEADER = {
  /** Counted down by `run`. */
  ticksLeft: 56,
  /** The mark that the last tick put in the log. */
  tickMark: 60,
  /** Three vectors of ROW_MASKS. */
  rowMasks: 64,
  /** A block that is never queued, for the clusters that need no lane. */
  spareBlock: 128,
  /** For each subset of a bundle, as bits: how far each of its edges lies from the bundle's first, in 16 bits. */
  subsets: 256,
  size: 256 + 16 * 2 ** EDGES_PER_BUNDLE,
} as const;

/** Sixteen gates. The first five fields have one byte a lane. A block's address is a multiple of its size. */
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
  /** ENTRY while the block is not queued, else 0. */
  queueStep: 80,
  /** The lanes, as bits, that have a WATCH, and the address of sixteen of those. */
  watchedLanes: 84,
  watches: 88,
  /** The lanes, as bits, that are recorded, and above those 16 bits a number by which the log knows the block. */
  tap: 92,
  /** The first BUNDLE lies here. */
  bundle: 96,
  size: 128,
} as const;

export const blockAddress = (block: number) => HEADER.size + BLOCK.size * block;
/** A slot is 16 × a block + a lane. Add a field of BLOCK to get that lane's byte. */
export const laneAddress = (slot: number) => blockAddress(slot >> 4) + (slot & 15);

/** The truth table rows in which `first` is not 0, `others` is not 0, and the output is off. */
export const ROW_MASKS = [0xf0, 0xcc, 0xaa] as const;
/** The `offRows` of a lane that follows its first operand. */
export const BUFFER_ROWS = ~ROW_MASKS[0];

/** Eight edges that leave one block and follow each other in memory. */
export const BUNDLE = {
  /** For each edge, the source lanes that it uses, in 16 bits. */
  laneBits: 0,
  firstEdge: 16,
  /** The block's next bundle, and the source lanes that it and those after it use. */
  next: 20,
  laterLaneBits: 24,
  size: 28,
} as const;

/** Carries a block's output changes to one operand of another block. */
export const EDGE = {
  /** A byte for each target lane: the source lane that it counts, or NO_LANE. */
  sourceLanes: 0,
  source: 16,
  operand: 20,
  size: 24,
} as const;
export const NO_LANE = 0x80;

/** What a change of one lane does, besides reaching other gates. */
export const WATCH = {
  /** A range of entries, each a cluster that the lane drives. */
  drivesStart: 0,
  drivesEnd: 4,
  /** A range of ENDs, whose links conduct while the lane is on. */
  endsStart: 8,
  endsEnd: 12,
  /** 2 × the lane's signal, and ENTRY if the host wants that as an event, else 0. */
  event: 16,
  eventStep: 20,
  size: 24,
} as const;

/** A cluster and the ENDs of its conducting links form a doubly linked ring. Both begin with these fields. */
export const RING = { next: 0, previous: 4 } as const;

/** A tracked cluster. */
export const CLUSTER = {
  on: 8,
  highDrivers: 12,
  /** ENTRY while the cluster is not listed as touched, else 0. */
  touchStep: 16,
  /** The byte that gives the cluster's state to its lane. */
  operand: 20,
  size: 24,
} as const;

/** One of a link's two ends. */
export const END = {
  cluster: 8,
  /** The far end's cluster if signals pass from there to here, else this end's own, which adds nothing. */
  upstream: 12,
  /** The same for signals that pass from here to there. */
  downstream: 16,
  size: 20,
} as const;
