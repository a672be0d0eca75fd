import { programsOf } from '@/circuit/mods/part-programs';
import { type Board, inputNet, outputNet, partOf } from '@/circuit/parts/board';
import { DisjointSets } from '@/circuit/parts/disjoint-sets';
import { outputCountOf } from '@/circuit/save/save';
import { buildLists, forEachItem } from '@/circuit/sim/lists';
import { findDrivers } from '@/circuit/sim/wiring';

/** The height of a net that leads to a latch's enable, an Oracle, a script or a loop, where timing matters. */
export const TIMED = -1;

const REMEMBERING = new Set(['oracle', 'script']);

export interface Heights {
  /** For each net, `TIMED` or else a number above that of every net which depends on it. */
  heights: Int32Array;
  /** For each net that is not `TIMED`, 1 if it is a latch's output or leads to one. */
  isLatched: Uint8Array;
}

export function netHeights(board: Board): Heights {
  const { count, inputCount } = board.save.components;
  // Signals pass a Relay both ways, so the clusters that Relays can join count as one.
  const joined = new DisjointSets(board.netCount);
  for (let part = 0; part < count; part++) {
    if (partOf(board, part).behaviour === 'relay') joined.join(inputNet(board, part, 1), inputNet(board, part, 2));
  }
  const drivers = findDrivers(board);
  const isLatched = new Uint8Array(board.netCount);
  const sources = buildLists(board.netCount, (add) => {
    const depend = (from: number, to: number) => add(joined.find(to), joined.find(from));
    for (let cluster = 0; cluster < board.clusterCount; cluster++)
      forEachItem(drivers, cluster, (net) => depend(net, cluster));
    for (let part = 0; part < count; part++) {
      const { behaviour } = partOf(board, part);
      if (behaviour === 'relay' || behaviour === 'fastBuffer') depend(inputNet(board, part), inputNet(board, part, 1));
      else if (behaviour !== 'inert' && outputCountOf(board.save, part) > 0) {
        const output = outputNet(board, part);
        for (let peg = 0; peg < inputCount[part]!; peg++) depend(inputNet(board, part, peg), output);
        if (REMEMBERING.has(behaviour)) depend(output, output);
        if (behaviour !== 'latch') continue;
        depend(inputNet(board, part, 1), inputNet(board, part, 1));
        isLatched[output] = 1;
      }
    }
  });

  // A net is taken away once all that depends on it has gone. Only loops remain, with what leads to them.
  const dependants = new Int32Array(board.netCount);
  for (const net of sources.items) dependants[net]!++;
  const heights = new Int32Array(board.netCount).fill(TIMED);
  const free = [...dependants.keys()].filter((net) => dependants[net] === 0);
  for (const net of free) heights[net] = 0;
  for (const net of free) {
    forEachItem(sources, net, (source) => {
      isLatched[source]! |= isLatched[net]!;
      if (--dependants[source]! > 0) return;
      heights[source] = heights[net]! + 1;
      free.push(source);
    });
  }
  return {
    heights: heights.map((_, net) => heights[joined.find(net)]!),
    isLatched: isLatched.map((_, net) => isLatched[joined.find(net)]!),
  };
}

/** False only if the board always settles, to a state that depends on nothing but its controls. */
export const hasMemory = (board: Board) => programsOf(board).size > 0 || netHeights(board).heights.includes(TIMED);
