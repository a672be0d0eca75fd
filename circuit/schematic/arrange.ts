import type { Channel } from './channel';
import { assignColumns } from './columns';
import type { Side } from './neighbourhood';
import { type Arrangement, type Block, costOf, routeBetween, rowsByNet, type Slot } from './slots';

const SWEEPS_A_START = 6;
/** Small drawings are tried from more starts: about this many slots are placed in all. */
const EFFORT = 1500;
const MOST_STARTS = 24;
/** About how far from its port a wire that turns round can pass that port's part. */
const TURN_ROWS = 5;

/** Each net passes every column between its ends once, however many ends it has and whichever way it runs. */
function fillColumns(blocks: Block[]): Slot[][] {
  const columnOf = assignColumns(blocks);
  const columns = Array.from({ length: Math.max(...columnOf) + 1 }, (): Slot[] => []);
  const channelsOf = new Map<number, number[]>();
  blocks.forEach((block, index) => {
    const column = columnOf[index]!;
    columns[column]!.push({ ...block, block: index, top: 0 });
    for (const { net, side } of block.ports)
      channelsOf.set(net, [...(channelsOf.get(net) ?? []), column + Number(side === 'east')]);
  });
  for (const [net, channels] of channelsOf) {
    const ports = (['west', 'east'] as const).map((side) => ({ net, side, row: 0 }));
    for (const column of columns.slice(Math.min(...channels), Math.max(...channels)))
      column.push({ height: 1, ports, block: undefined, top: 0 });
  }
  return columns;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Moves slots as near to their wanted tops as their order allows: those that collide move as one run. */
function stack(wishes: { slot: Slot; top: number }[]): void {
  const runs: { slots: Slot[]; tops: number[]; height: number }[] = [];
  for (const { slot, top } of wishes) {
    let run = { slots: [slot], tops: [top], height: slot.height };
    for (let above = runs.at(-1); above && median(above.tops) + above.height > median(run.tops); above = runs.at(-1)) {
      const { slots, tops, height } = runs.pop()!;
      run = {
        slots: slots.concat(run.slots),
        tops: tops.concat(run.tops.map((each) => each - height)),
        height: height + run.height,
      };
    }
    runs.push(run);
  }
  for (const { slots, tops } of runs) {
    let top = median(tops);
    for (const slot of slots) {
      slot.top = top;
      top += slot.height;
    }
  }
}

/** Sorts and places a column by where its nets are in the one beside it, on `side`. */
function align(column: Slot[], beside: Slot[], side: Side): Slot[] {
  const rows = rowsByNet(beside, side === 'west' ? 'east' : 'west');
  // Feedback turns round here. It is tied to the port that it turns to, or it would drift away from sweep to sweep.
  const turns = rowsByNet(
    column.filter(({ block }) => block !== undefined),
    side,
  );
  const wishes = column.map((before) => {
    const slot = { ...before };
    if (slot.hasLikeInputs && side === 'west') slot.ports = sortInputs(slot, rows);
    const tied = slot.ports.filter((port) => port.side === side && rows.has(port.net));
    if (tied.length === 0) {
      const turn = slot.block === undefined ? turns.get(slot.ports[0]!.net)?.[0] : undefined;
      const top = turn === undefined ? slot.top : turn + Math.sign(slot.top - turn) * TURN_ROWS;
      return { slot, top, rank: top + slot.height / 2 };
    }
    const top = median(tied.map(({ net, row }) => median(rows.get(net)!) - row));
    return { slot, top, rank: mean(tied.map(({ net }) => mean(rows.get(net)!))) };
  });
  wishes.sort((a, b) => a.rank - b.rank);
  stack(wishes);
  return wishes.map(({ slot }) => slot);
}

function sortInputs({ ports, top }: Slot, rows: Map<number, number[]>): Slot['ports'] {
  const inputs = ports.filter(({ side }) => side === 'west');
  const places = inputs.map(({ row }) => row).sort((a, b) => a - b);
  const rank = ({ net, row }: Slot['ports'][number]) => mean(rows.get(net) ?? [top + row]);
  inputs.sort((a, b) => rank(a) - rank(b) || a.row - b.row);
  return ports.map((port) => (port.side === 'west' ? { ...port, row: places[inputs.indexOf(port)]! } : port));
}

const route = (columns: Slot[][]) =>
  Array.from({ length: columns.length + 1 }, (_, channel) => routeBetween(columns[channel - 1], columns[channel]));

/** A layered layout: sweeps to and fro from several starts, and keeps what routes best. The same blocks give the same one. */
export function arrange(blocks: Block[]): Arrangement {
  const columns = fillColumns(blocks);
  const starts = Math.min(MOST_STARTS, Math.ceil(EFFORT / columns.flat().length));
  let best = { columns, channels: [] as Channel[], cost: Infinity };
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 0x7fffffff;
    return seed;
  };
  for (let start = 0; start < starts; start++) {
    const tried = columns.map((column) => {
      const wishes = column.map((slot) => ({ slot: { ...slot }, top: 0, rank: start && random() }));
      stack(wishes.sort((a, b) => a.rank - b.rank));
      return wishes.map(({ slot }) => slot);
    });
    for (let sweep = 0; sweep < SWEEPS_A_START; sweep++) {
      if ((sweep + start) % 2 === 0) {
        for (let at = tried.length - 2; at >= 0; at--) tried[at] = align(tried[at]!, tried[at + 1]!, 'east');
      } else for (let at = 1; at < tried.length; at++) tried[at] = align(tried[at]!, tried[at - 1]!, 'west');
      if (sweep < SWEEPS_A_START / 2) continue;
      const channels = route(tried);
      const cost = costOf(channels);
      if (cost < best.cost) best = { columns: [...tried], channels, cost };
    }
  }
  return best;
}
