import { type Board, inputNet, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import { buildLists, forEachItem, type Lists } from '@/circuit/sim/lists';
import { savedOutputs, savedPegStates } from '@/circuit/sim/saved-state';
import { findDrivers, findLinkEnds } from '@/circuit/sim/wiring';

const ACTIVE = ['inverter', 'buffer', 'and', 'xor', 'latch', 'delayer', 'oracle'] as const satisfies Behaviour[];

/** What takes a tick to act. A Relay's control is a buffer, whose output says whether the Relay conducts. */
export interface LanePart {
  behaviour: (typeof ACTIVE)[number];
  component: number;
  firstPeg: number;
  inputCount: number;
  output: number;
  /** Of an Oracle: the row of its input as it last saw it. */
  lastInput: number;
}

/** A board as rows: its nets, and after them what Relays and Oracles remember. */
export interface LaneWiring {
  parts: LanePart[];
  /** For each row, its state as saved. Clusters are left off. */
  saved: Uint8Array;
  /** By cluster: the outputs wired to it, and the parts that read it. */
  drivers: Lists;
  readers: Lists;
  /** By row: the clusters that it drives, or that a link which it switches leads to. */
  targets: Lists;
  /** By cluster, in pairs: the cluster at a link's other end, and the row that says whether the link conducts. */
  linksOut: Lists;
  linksIn: Lists;
}

export function wireLanes(board: Board): LaneWiring {
  const { clusterCount, netCount, pegNet, save } = board;
  const savedPegs = savedPegStates(save);
  const laterRows: number[] = [];
  const addRow = (state: number) => netCount + laterRows.push(state) - 1;
  const alwaysOn = addRow(1);
  const parts: LanePart[] = [];
  const links: number[] = [];
  const switches: number[] = [];
  const controlRows = new Map<number, number>();

  for (let component = 0; component < save.components.count; component++) {
    const { behaviour } = partOf(board, component);
    const firstPeg = save.components.firstPeg[component]!;
    const active = ACTIVE.find((each) => each === behaviour);
    if (active) {
      const isBuffer = active === 'delayer' && settingsOf(board, component).delayTicks <= 1;
      parts.push({
        behaviour: isBuffer ? 'buffer' : active,
        component,
        firstPeg,
        inputCount: save.components.inputCount[component]!,
        output: outputNet(board, component),
        lastInput: active === 'oracle' ? addRow(1) : -1,
      });
    } else if (behaviour === 'fastBuffer') {
      links.push(component);
      switches.push(alwaysOn);
    } else if (behaviour === 'relay') {
      const control = 2 * inputNet(board, component) + savedPegs[firstPeg]!;
      if (!controlRows.has(control)) {
        const output = addRow(savedPegs[firstPeg]!);
        controlRows.set(control, output);
        parts.push({ behaviour: 'buffer', component, firstPeg, inputCount: 1, output, lastInput: -1 });
      }
      links.push(component);
      switches.push(controlRows.get(control)!);
    }
  }

  const saved = new Uint8Array(netCount + laterRows.length);
  saved.set(savedOutputs(board, savedPegs));
  saved.set(laterRows, netCount);
  const drivers = findDrivers(board);
  const { clusters, endIsFed } = findLinkEnds(board, Int32Array.from(links));
  const forEachLink = (visit: (from: number, to: number, conducts: number) => void) => {
    for (let end = 0; end < clusters.length; end++) {
      if (endIsFed[end]) visit(clusters[end ^ 1]!, clusters[end]!, switches[end >> 1]!);
    }
  };
  const linksBy = (side: 'from' | 'to') =>
    buildLists(clusterCount, (add) =>
      forEachLink((from, to, conducts) => {
        const [own, other] = side === 'from' ? [from, to] : [to, from];
        add(own, other);
        add(own, conducts);
      }),
    );
  const readers = buildLists(clusterCount, (add) => {
    parts.forEach(({ firstPeg, inputCount }, part) => {
      for (let peg = firstPeg; peg < firstPeg + inputCount; peg++) add(pegNet[peg]!, part);
    });
  });
  const targets = buildLists(saved.length, (add) => {
    for (let cluster = 0; cluster < clusterCount; cluster++) forEachItem(drivers, cluster, (net) => add(net, cluster));
    forEachLink((_, to, conducts) => add(conducts, to));
  });
  return { parts, saved, drivers, readers, targets, linksOut: linksBy('from'), linksIn: linksBy('to') };
}
