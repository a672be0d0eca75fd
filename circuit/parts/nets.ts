import { IdIndex } from '@/circuit/save/id-index';
import type { Save } from '@/circuit/save/save';
import { DisjointSets } from './disjoint-sets';
import type { Part } from './part-table';

/** A net is whatever has one state: a cluster of joined input pegs, or one output peg. Clusters come first. */
export interface Nets {
  netCount: number;
  clusterCount: number;
  pegNet: Uint32Array;
  /** The net whose state a wire shows: its output's if it has one, else its cluster's. */
  wireNet: Uint32Array;
}

/**
 * The game gives all the pegs of a cluster one state id, which saves us from matching sockets by their geometry.
 * Wires and ThroughPegs are followed as well, since programs that generate saves do not all keep to that.
 */
export function findNets({ components, pegStateId, wires }: Save, parts: readonly Part[]): Nets {
  const pegCount = pegStateId.length;
  const clusters = new DisjointSets(pegCount);
  const firstWithId = new IdIndex(pegCount);
  const isInput = new Uint8Array(pegCount);
  for (let component = 0; component < components.count; component++) {
    const first = components.firstPeg[component]!;
    const isJunction = parts[components.type[component]!]!.behaviour === 'junction';
    for (let peg = first; peg < first + components.inputCount[component]!; peg++) {
      isInput[peg] = 1;
      clusters.join(peg, firstWithId.add(pegStateId[peg]!, peg));
      if (isJunction) clusters.join(peg, first);
    }
  }
  for (let end = 0; end < wires.pegs.length; end += 2) {
    if (isInput[wires.pegs[end]!] && isInput[wires.pegs[end + 1]!])
      clusters.join(wires.pegs[end]!, wires.pegs[end + 1]!);
  }

  const pegNet = new Uint32Array(pegCount);
  let netCount = 0;
  for (let peg = 0; peg < pegCount; peg++) {
    if (!isInput[peg]) continue;
    const first = clusters.find(peg);
    pegNet[peg] = first === peg ? netCount++ : pegNet[first]!;
  }
  const clusterCount = netCount;
  for (let peg = 0; peg < pegCount; peg++) if (!isInput[peg]) pegNet[peg] = netCount++;

  const wireNet = new Uint32Array(wires.count);
  for (let wire = 0; wire < wires.count; wire++) {
    wireNet[wire] = Math.max(pegNet[wires.pegs[2 * wire]!]!, pegNet[wires.pegs[2 * wire + 1]!]!);
  }
  return { netCount, clusterCount, pegNet, wireNet };
}
