import { type Board, settingsOf } from '@/circuit/parts/board';
import { oracleAnswer } from '@/circuit/sim/oracle';
import { BitRows, LEAST_LANES } from './bit-rows';
import { LaneClusters, spareRowsOf } from './lane-clusters';
import { LaneDelayers } from './lane-delayers';
import { type LaneWiring, wireLanes } from './lane-wiring';
import { WorkSet } from './work-set';

/** Wider rows spread the cost of following an event over more vectors, until they no longer fit in the cache. */
const MOST_LANES = 4096;
const WANTED_BYTES = 128 * 2 ** 20;
/** These may take note of their input while their output stays. */
const REMEMBERING = new Set(['delayer', 'oracle']);

/**
 * Runs a board tick by tick under many input vectors at once, each from the saved state. Only the parts whose inputs
 * changed in some lane are evaluated. Parts read only clusters, and clusters only outputs, so both are set in place.
 * Scripted parts are not run.
 */
export class LaneSimulator {
  readonly lanes: number;
  private readonly wiring: LaneWiring;
  private readonly rows: BitRows;
  private readonly clusters: LaneClusters;
  private readonly delayers: LaneDelayers;
  private readonly delays = new Map<number, number>();
  /** Parts to evaluate in the next tick. */
  private readonly due: WorkSet;
  /** Rows that may no longer be as saved. */
  private readonly changed: WorkSet;
  /** The parts that may act in the first tick, which is the same in every run. */
  private restless: number[];
  private tick = 0;

  constructor(
    private readonly board: Board,
    vectorCount: number,
    private readonly seed: number,
  ) {
    this.wiring = wireLanes(board);
    const { saved, parts } = this.wiring;
    const { spareRows, end } = spareRowsOf(this.wiring, saved.length);
    const wanted = Math.min(MOST_LANES, vectorCount, (8 * WANTED_BYTES) / end);
    this.lanes = LEAST_LANES * Math.max(1, Math.ceil(wanted / LEAST_LANES));
    this.rows = new BitRows(end, this.lanes);
    this.due = new WorkSet(parts.length);
    this.changed = new WorkSet(saved.length);
    this.delayers = new LaneDelayers(this.rows);
    this.clusters = new LaneClusters(this.rows, this.wiring, spareRows, (cluster) => this.clusterChanged(cluster));
    this.restless = [...parts.keys()];
    parts.forEach(({ behaviour, component }, part) => {
      if (behaviour === 'delayer') this.delays.set(part, settingsOf(board, component).delayTicks);
    });

    for (let row = board.clusterCount; row < saved.length; row++) if (saved[row]) this.rows.copy(row, this.rows.on);
    for (let cluster = 0; cluster < board.clusterCount; cluster++) this.clusters.touched.add(cluster);
    this.clusters.resolve();
    for (const cluster of this.changed.items.subarray(0, this.changed.count)) saved[cluster] = 1;
  }

  /** A bit for each lane. */
  statesOf(net: number): Int32Array {
    return this.rows.wordsOf(net);
  }

  /**
   * Gives the outputs of controls these lanes in the first tick, and runs until no lane changes. If that takes more
   * than `mostTicks`, not counting waits for Delayers, it returns the lanes that have not settled.
   */
  settle(controls: { net: number; lanes: Int32Array }[], mostTicks: number): Int32Array | undefined {
    this.reset();
    this.restless = this.restless.filter(
      (part) => this.act(part) || REMEMBERING.has(this.wiring.parts[part]!.behaviour),
    );
    for (const { net, lanes } of controls) {
      this.rows.wordsOf(net).set(lanes);
      this.outputChanged(net);
    }
    this.clusters.resolve();
    for (let busyTicks = 1; busyTicks < mostTicks; busyTicks++) {
      const nextTick = this.due.count > 0 ? this.tick + 1 : this.delayers.nextTick;
      if (nextTick === Infinity) return undefined;
      this.runTick(nextTick);
    }
    return this.movingLanes();
  }

  private reset(): void {
    const { rows, changed, wiring } = this;
    for (let index = 0; index < changed.count; index++) {
      const row = changed.items[index]!;
      rows.copy(row, wiring.saved[row] ? rows.on : rows.off);
      this.clusters.conducts[row] = wiring.saved[row]!;
    }
    changed.clear();
    this.due.clear();
    this.delayers.clear();
    this.tick = 1;
  }

  private runTick(tick: number, onAct = (part: number) => void this.act(part)): void {
    const { due } = this;
    this.tick = tick;
    for (const part of this.delayers.takeDue(tick)) due.add(part);
    for (let index = 0; index < due.count; index++) onAct(due.items[index]!);
    due.clear();
    this.clusters.resolve();
  }

  /** Runs one more tick, to see in which lanes an output still changes or a Delayer counts. */
  private movingLanes(): Int32Array {
    const moving = new Int32Array(this.lanes / 32);
    const mark = (lanes: Int32Array) => moving.set(moving.map((word, index) => word | lanes[index]!));
    this.runTick(this.tick + 1, (part) => {
      const output = this.rows.wordsOf(this.wiring.parts[part]!.output);
      const before = output.slice();
      if (this.act(part)) mark(before.map((word, index) => word ^ output[index]!));
    });
    for (const lanes of this.delayers.countingLanes()) mark(lanes);
    return moving;
  }

  private act(part: number): boolean {
    const hasChanged = this.evaluate(part);
    if (hasChanged) this.outputChanged(this.wiring.parts[part]!.output);
    return hasChanged;
  }

  private evaluate(part: number): boolean {
    const { rows } = this;
    const { pegNet, save } = this.board;
    const { behaviour, component, firstPeg, inputCount, output, lastInput } = this.wiring.parts[part]!;
    let input = pegNet[firstPeg]!;
    const lastPeg = firstPeg + inputCount - 1;
    switch (behaviour) {
      case 'inverter':
        return rows.not(output, input);
      case 'buffer':
        return rows.copy(output, input);
      case 'and':
        for (let peg = firstPeg + 1; peg < lastPeg; peg++) {
          rows.and(rows.scratch, input, pegNet[peg]!);
          input = rows.scratch;
        }
        return rows.and(output, input, pegNet[lastPeg]!);
      case 'xor':
        return rows.xor(output, input, pegNet[lastPeg]!);
      case 'latch':
        return rows.latch(output, input, pegNet[lastPeg]!);
      case 'delayer':
        return this.delayers.act(part, input, output, this.delays.get(part)!, this.tick);
      case 'oracle':
        rows.copy(
          rows.scratch,
          oracleAnswer(this.seed, save.components.address[component]!, this.tick) ? rows.on : rows.off,
        );
        rows.latch(rows.scratch, output, lastInput);
        rows.copy(lastInput, input);
        this.changed.add(lastInput);
        return rows.and(output, rows.scratch, input);
    }
  }

  private outputChanged(row: number): void {
    const { start, items } = this.wiring.targets;
    const { touched, conducts } = this.clusters;
    this.changed.add(row);
    if (row >= this.board.netCount) conducts[row] = +this.rows.differ(row, this.rows.off);
    for (let at = start[row]!; at < start[row + 1]!; at++) touched.add(items[at]!);
  }

  private clusterChanged(cluster: number): void {
    const { start, items } = this.wiring.readers;
    this.changed.add(cluster);
    for (let at = start[cluster]!; at < start[cluster + 1]!; at++) this.due.add(items[at]!);
  }
}
