import { type Board, inputNet, outputNet, partOf } from '@/circuit/parts/board';
import { DisjointSets } from '@/circuit/parts/disjoint-sets';
import { outputCountOf } from '@/circuit/save/save';
import { buildLists, forEachItem } from '@/circuit/sim/lists';
import { findDrivers } from '@/circuit/sim/wiring';

const REMEMBERING = new Set(['latch', 'oracle', 'script']);

/** False only if the board always settles, to a state that depends on nothing but its controls. */
export function hasMemory(board: Board): boolean {
  const { count, inputCount } = board.save.components;
  // Signals pass a Relay both ways, so the clusters that Relays can join count as one.
  const joined = new DisjointSets(board.netCount);
  for (let part = 0; part < count; part++) {
    const { behaviour } = partOf(board, part);
    if (REMEMBERING.has(behaviour)) return true;
    if (behaviour === 'relay') joined.join(inputNet(board, part, 1), inputNet(board, part, 2));
  }
  const drivers = findDrivers(board);
  const dependants = buildLists(board.netCount, (add) => {
    const depend = (from: number, to: number) => add(joined.find(from), joined.find(to));
    for (let cluster = 0; cluster < board.clusterCount; cluster++)
      forEachItem(drivers, cluster, (net) => depend(net, cluster));
    for (let part = 0; part < count; part++) {
      const { behaviour } = partOf(board, part);
      if (behaviour === 'relay' || behaviour === 'fastBuffer') depend(inputNet(board, part), inputNet(board, part, 1));
      else if (behaviour !== 'inert' && outputCountOf(board.save, part) > 0) {
        for (let peg = 0; peg < inputCount[part]!; peg++) depend(inputNet(board, part, peg), outputNet(board, part));
      }
    }
  });

  // Nets are taken away once all that they depend on has gone. Only loops remain.
  const waitingFor = new Int32Array(board.netCount);
  for (const net of dependants.items) waitingFor[net]!++;
  const free = [...waitingFor.keys()].filter((net) => waitingFor[net] === 0);
  for (const net of free) forEachItem(dependants, net, (next) => --waitingFor[next]! === 0 && free.push(next));
  return free.length < board.netCount;
}
