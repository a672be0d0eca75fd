/** The rows at which a net enters the gap between two columns, from either side. Rows are whole numbers. */
export interface Passage {
  net: number;
  left: number[];
  right: number[];
}

/** The upright piece of wire that joins a passage's rows. */
export interface Trunk extends Passage {
  top: number;
  bottom: number;
  /** Counted from the left. */
  track: number;
  /** Of the left half of a net that takes two trunks: the other half, and the row that leads there. */
  jog?: { row: number; to: Trunk };
}

export interface Channel {
  trunks: Trunk[];
  trackCount: number;
  crossings: number;
}

function trunkOf({ net, left, right }: Passage, ...further: number[]): Trunk {
  const rows = [...left, ...right, ...further];
  return { net, left, right, top: Math.min(...rows), bottom: Math.max(...rows), track: 0 };
}

function countWithin(rows: number[], { top, bottom }: Trunk): number {
  let count = 0;
  for (const row of rows) if (row > top && row < bottom) count++;
  return count;
}

const overlap = (a: Trunk, b: Trunk) => a.top <= b.bottom && b.top <= a.bottom;
const crossingsIfBefore = (a: Trunk, b: Trunk) => countWithin(a.right, b) + countWithin(b.left, a);
/** Two nets that enter on one row from opposite sides would otherwise run into each other. */
const mustPrecede = (a: Trunk, b: Trunk) => a.left.some((row) => b.right.includes(row));

/** Gives each net a track, from left to right, always taking next the one that gains most from being before the rest. */
export function routeChannel(passages: Passage[]): Channel {
  const all = passages.map((passage) => trunkOf(passage));
  const trunks = all.filter(({ top, bottom }) => top === bottom);
  const waiting = all.filter(({ top, bottom }) => top < bottom).map((trunk) => ({ trunk, loss: 0, blockers: 0 }));
  const weigh = (other: Trunk, sign: number) => {
    for (const entry of waiting) {
      if (entry.trunk === other || !overlap(entry.trunk, other)) continue;
      entry.loss += sign * (crossingsIfBefore(entry.trunk, other) - crossingsIfBefore(other, entry.trunk));
      if (mustPrecede(other, entry.trunk)) entry.blockers += sign;
    }
  };
  for (const { trunk } of waiting) weigh(trunk, 1);

  const ordered: Trunk[] = [];
  const rightHalves: Trunk[] = [];
  const jogRows = new Set<number>();
  while (waiting.length > 0) {
    const free = waiting.filter(({ blockers }) => blockers === 0);
    const next = (free.length > 0 ? free : waiting).reduce((best, entry) => (entry.loss < best.loss ? entry : best));
    const { trunk } = next;
    waiting.splice(waiting.indexOf(next), 1);
    weigh(trunk, -1);
    if (next.blockers === 0) {
      ordered.push(trunk);
      continue;
    }
    // The nets block each other in a ring. This one's left rows go now and its right rows last, joined between two rows.
    let row = Math.floor((trunk.top + trunk.bottom) / 2) + 0.5;
    while (jogRows.has(row)) row++;
    jogRows.add(row);
    const to = trunkOf({ ...trunk, left: [] }, row);
    ordered.push({ ...trunkOf({ ...trunk, right: [] }, row), jog: { row, to } });
    rightHalves.push(to);
  }
  ordered.push(...rightHalves);

  let crossings = 0;
  ordered.forEach((trunk, index) => {
    for (const straight of trunks)
      crossings += crossingsIfBefore(straight, trunk) || crossingsIfBefore(trunk, straight);
    for (const earlier of ordered.slice(0, index)) {
      if (!overlap(earlier, trunk)) continue;
      trunk.track = Math.max(trunk.track, earlier.track + 1);
      if (earlier.net !== trunk.net) crossings += crossingsIfBefore(earlier, trunk);
    }
  });
  return {
    trunks: [...trunks, ...ordered],
    trackCount: Math.max(0, ...ordered.map(({ track }) => track + 1)),
    crossings: crossings + jogRows.size,
  };
}
