import { type Arrangement, costOf, routeBetween, rowsByNet, type Slot } from './slots';

/** The slots of the three columns around each move that is tried, in all. It keeps a large drawing from taking long. */
const EFFORT = 60_000;
const LEAST_GAIN = 1e-6;

/** A column with one slot moved to `top`. Those in its way are pushed up or down. */
function moved(column: Slot[], index: number, top: number): Slot[] {
  const slot = { ...column[index]!, top };
  const others = column.toSpliced(index, 1);
  const place = others.filter((other) => 2 * other.top + other.height < 2 * top + slot.height).length;
  const next = others.toSpliced(place, 0, slot);
  for (let at = place - 1; at >= 0; at--)
    next[at] = { ...next[at]!, top: Math.min(next[at]!.top, next[at + 1]!.top - next[at]!.height) };
  for (let at = place + 1; at < next.length; at++)
    next[at] = { ...next[at]!, top: Math.max(next[at]!.top, next[at - 1]!.top + next[at - 1]!.height) };
  return next;
}

/** The column as it would be with this slot in line with a neighbour, swapped with the next, or with two inputs swapped. */
function* variantsOf(columns: Slot[][], at: number, index: number): Generator<Slot[]> {
  const column = columns[at]!;
  const slot = column[index]!;
  const beside = { west: rowsByNet(columns[at - 1], 'east'), east: rowsByNet(columns[at + 1], 'west') };
  const tops = new Set(slot.ports.flatMap(({ net, side, row }) => (beside[side].get(net) ?? []).map((to) => to - row)));
  tops.delete(slot.top);
  for (const top of tops) yield moved(column, index, top);

  const below = column[index + 1];
  if (below) {
    const top = below.top + below.height - slot.height;
    yield column.toSpliced(index, 2, { ...below, top: slot.top }, { ...slot, top });
  }
  const inputs = slot.hasLikeInputs ? slot.ports.filter(({ side }) => side === 'west') : [];
  inputs.sort((a, b) => a.row - b.row);
  for (let next = 1; next < inputs.length; next++) {
    const [one, other] = [inputs[next - 1]!, inputs[next]!];
    const ports = slot.ports.map((port) =>
      port === one ? { ...port, row: other.row } : port === other ? { ...port, row: one.row } : port,
    );
    yield column.with(index, { ...slot, ports });
  }
}

/** Makes every small move that routes better. A sweep looks to one side only, and so leaves many. */
export function polish(arrangement: Arrangement): Arrangement {
  const [columns, channels] = [[...arrangement.columns], [...arrangement.channels]];
  let effort = 0;
  for (let hasGained = true; hasGained; ) {
    hasGained = false;
    for (let at = 0; at < columns.length; at++) {
      const slotsAround = columns.slice(Math.max(0, at - 1), at + 2).flat().length;
      for (let index = 0; index < columns[at]!.length; index++) {
        for (const variant of [...variantsOf(columns, at, index)]) {
          effort += slotsAround;
          if (effort > EFFORT) return { columns, channels };
          const routed = [routeBetween(columns[at - 1], variant), routeBetween(variant, columns[at + 1])];
          if (costOf(routed) > costOf(channels.slice(at, at + 2)) - LEAST_GAIN) continue;
          columns[at] = variant;
          channels.splice(at, 2, ...routed);
          hasGained = true;
        }
      }
    }
  }
  return { columns, channels };
}
