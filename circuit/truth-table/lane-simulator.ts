import { type Board, settingsOf } from '@/circuit/parts/board';
import { oracleAnswer } from '@/circuit/sim/oracle';
import { BitRows, LEAST_LANES } from './bit-rows';
import { LaneClusters, spareRowsOf } from './lane-clusters';
import { LaneDelayers } from './lane-delayers';
import { type LanePart, type LaneWiring, wireLanes } from './lane-wiring';
import { netHeights, TIMED } from './net-heights';
import { WorkSet } from './work-set';

/** Wider rows spread the cost of following an event over more vectors, until they no longer fit in the cache. */
const MOST_LANES = 4096;
const WANTED_BYTES = 128 * 2 ** 20;
/** A lane that needs more is run again on its own, so that it holds up no others. */
const MOST_TICKS = 2048;
const ROLE = { timed: 0, latched: 1, tail: 2 } as const;
/** These may take note of their input while their output stays. */
const REMEMBERING = new Set(['delayer', 'oracle']);

/**
 * Runs a board under many input vectors at once, each from the saved state. Parts read only clusters, and clusters only
 * outputs, so both are set in place. Scripted parts are not run.
 *
 * What leads to a latch's enable, an Oracle or a loop is *timed*: it runs tick by tick, whenever its inputs change in
 * some lane. *Latched* parts, which lead to a latch's data, run with it until it rests. From then on the board ends the
 * same whenever its signals come, so they and the rest, the *tail*, are evaluated once each, after their sources.
 */
export class LaneSimulator {
  readonly lanes: number;
  private readonly wiring: LaneWiring;
  private readonly rows: BitRows;
  private readonly clusters: LaneClusters;
  private readonly delayers: LaneDelayers;
  private readonly delays = new Map<number, number>();
  /** Timed and latched parts to evaluate in the next tick. */
  private readonly due: WorkSet;
  /** The rows outside the tail that may no longer be as saved. */
  private readonly changed: WorkSet;
  /** The parts outside the tail that may act in the first tick, which is the same in every run. */
  private restless: number[] = [];
  /** All but the timed parts, by height. */
  private readonly levels: number[][] = [];
  /** By part: its `ROLE`, and whether its inputs have changed since its level was last evaluated. */
  private readonly roles: Uint8Array;
  private readonly isStale: Uint8Array;
  private readonly mostTicks: number;
  private tick = 0;

  /** `mostTicksAlone` is what one vector on its own may take to settle. */
  constructor(
    private readonly board: Board,
    vectorCount: number,
    private readonly seed: number,
    mostTicksAlone: number,
  ) {
    this.wiring = wireLanes(board);
    const { saved, parts } = this.wiring;
    const { spareRows, end } = spareRowsOf(this.wiring, saved.length);
    const wanted = Math.min(MOST_LANES, vectorCount, (8 * WANTED_BYTES) / end);
    this.lanes = LEAST_LANES * Math.max(1, Math.ceil(wanted / LEAST_LANES));
    this.rows = new BitRows(end, this.lanes);
    this.due = new WorkSet(parts.length);
    this.changed = new WorkSet(saved.length);
    this.roles = new Uint8Array(parts.length);
    this.isStale = new Uint8Array(parts.length).fill(1);
    this.delayers = new LaneDelayers(this.rows);
    this.clusters = new LaneClusters(this.rows, this.wiring, spareRows, (cluster) => this.clusterChanged(cluster));

    const { heights, isLatched } = netHeights(board);
    parts.forEach((part, index) => {
      const net = part.output < board.netCount ? part.output : board.pegNet[part.firstPeg]!;
      const height = heights[net]!;
      if (height !== TIMED && height <= mostTicksAlone / 2) {
        this.levels[height] ??= [];
        this.levels[height].push(index);
        this.roles[index] = isLatched[net] ? ROLE.latched : ROLE.tail;
      }
      if (this.roles[index] !== ROLE.tail) this.restless.push(index);
      if (part.behaviour === 'delayer') this.delays.set(index, settingsOf(board, part.component).delayTicks);
    });
    // A vector on its own also needs ticks for the levels, and one that shows it at rest.
    this.mostTicks = Math.min(MOST_TICKS, mostTicksAlone - this.levels.length - 2);

    for (let row = board.clusterCount; row < saved.length; row++) if (saved[row]) this.rows.copy(row, this.rows.on);
    for (let cluster = 0; cluster < board.clusterCount; cluster++) this.clusters.touched.add(cluster);
  }

  /** A bit for each lane. */
  statesOf(net: number): Int32Array {
    return this.rows.wordsOf(net);
  }

  /**
   * Gives the outputs of controls these lanes in the first tick, and runs until no lane changes. If that takes too many
   * ticks, not counting waits for Delayers, it returns the lanes that have not settled.
   */
  settle(controls: { net: number; lanes: Int32Array }[]): Int32Array | undefined {
    this.reset();
    this.restless = this.restless.filter(
      (part) => this.act(part) || REMEMBERING.has(this.wiring.parts[part]!.behaviour),
    );
    for (const { net, lanes } of controls) {
      this.rows.wordsOf(net).set(lanes);
      this.changed.add(net);
      this.outputChanged(net);
    }
    this.clusters.resolve();
    const moving = this.runTimed();
    this.runLevels();
    return moving;
  }

  /** The tail stays as it is, and follows in its turn. */
  private reset(): void {
    const { rows, changed, wiring } = this;
    for (let index = 0; index < changed.count; index++) {
      const row = changed.items[index]!;
      if (rows.copy(row, wiring.saved[row] ? rows.on : rows.off)) this.outputChanged(row);
    }
    changed.clear();
    this.clusters.resolve();
    this.due.clear();
    this.delayers.clear();
    this.tick = 1;
  }

  private runTimed(): Int32Array | undefined {
    for (let busyTicks = 1; busyTicks < this.mostTicks; busyTicks++) {
      if (this.isTimingOver()) return undefined;
      this.runTick(this.due.count > 0 ? this.tick + 1 : this.delayers.nextTick);
    }
    return this.movingLanes();
  }

  private isTimingOver(): boolean {
    const { due, roles } = this;
    for (let index = 0; index < due.count; index++) if (roles[due.items[index]!] === ROLE.timed) return false;
    return !this.delayers.isCounting;
  }

  private runLevels(): void {
    const { isStale } = this;
    for (let height = this.levels.length - 1; height >= 0; height--) {
      for (const part of this.levels[height] ?? []) {
        if (!isStale[part]) continue;
        isStale[part] = 0;
        const { behaviour, output } = this.wiring.parts[part]!;
        if (!this.evaluate(part, behaviour === 'delayer' ? 'buffer' : behaviour)) continue;
        if (this.roles[part] === ROLE.latched) this.changed.add(output);
        this.outputChanged(output);
      }
      this.clusters.resolve();
    }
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
    const { behaviour, output } = this.wiring.parts[part]!;
    if (!this.evaluate(part, behaviour)) return false;
    this.changed.add(output);
    this.outputChanged(output);
    return true;
  }

  private evaluate(part: number, behaviour: LanePart['behaviour']): boolean {
    const { rows } = this;
    const { pegNet, save } = this.board;
    const { component, firstPeg, inputCount, output, lastInput } = this.wiring.parts[part]!;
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
    if (row >= this.board.netCount) conducts[row] = +this.rows.differ(row, this.rows.off);
    for (let at = start[row]!; at < start[row + 1]!; at++) touched.add(items[at]!);
  }

  private clusterChanged(cluster: number): void {
    const { start, items } = this.wiring.readers;
    for (let at = start[cluster]!; at < start[cluster + 1]!; at++) {
      this.isStale[items[at]!] = 1;
      if (this.roles[items[at]!] !== ROLE.tail) this.due.add(items[at]!);
    }
  }
}
