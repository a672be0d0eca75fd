import { findEdges } from './gate-edges';
import type { Gate } from './gates';
import { type Kernel, startKernel, startRecordingKernel } from './kernel/kernel';
import { BLOCK, BUFFER_ROWS, blockAddress, CLUSTER, ENTRY, HEADER, LIST, LIST_END, laneAddress } from './kernel/layout';
import { KernelMemory } from './kernel/memory';
import { type Packing, packGates, UNPLACED } from './pack-gates';
import { Tapper, type Taps } from './taps';
import type { Wiring } from './wiring';

const EVERY_ROW = 0xff;
/** Engines switch to their optimised code only between calls. */
const MAX_TICKS_PER_CALL = 256;

/**
 * The gates, links and clusters of a board, in the kernel. The host, which runs every other part, hears of the signals
 * that it needs through events, and sets its own outputs: each is a buffer whose operand it writes.
 */
export class GateArray {
  readonly memory: KernelMemory;
  private kernel: Kernel;
  /** As in the packing, but for the spare lanes that are lent to recorded signals. */
  private slotOfSignal: Int32Array;
  private tapper: Tapper | undefined;

  constructor(
    readonly wiring: Wiring,
    private readonly packing: Packing = packGates(wiring),
  ) {
    this.slotOfSignal = packing.slotOfSignal;
    this.memory = new KernelMemory(wiring, packing, findEdges(packing, wiring.operands));
    this.kernel = startKernel(this.memory.memory);
    for (const gate of wiring.gates) this.memory.bytes[this.laneOf(gate.signal) + BLOCK.others] = -gate.othersNeeded;
  }

  /** Another array, in which every signal has the same lane. */
  twin(): GateArray {
    return new GateArray(this.wiring, this.packing);
  }

  /** Nothing changes until the host sets an output. */
  get isIdle(): boolean {
    return this.isEmpty(LIST.changes) && this.isEmpty(LIST.queue);
  }

  /** The outputs of each block, as bits. Operands, links and clusters all follow from them. */
  saveLanes(): Uint16Array {
    const lanes = new Uint16Array(this.packing.blockCount);
    for (let block = 0; block < lanes.length; block++) lanes[block] = this.memory.laneBits(blockAddress(block));
    return lanes;
  }

  /** The state that a gate or probe has in saved lanes. */
  stateIn(lanes: Uint16Array, signal: number): number {
    const slot = this.packing.slotOfSignal[signal]!;
    return (lanes[slot >> 4]! >> (slot & 15)) & 1;
  }

  /** Has the kernel log every change that can change these nets. `outputs` has the host's, by net. */
  tap(nets: readonly number[], outputs: Uint8Array): Taps {
    this.tapper ??= new Tapper(this.wiring, this.packing, this.memory);
    this.slotOfSignal = this.tapper.slotOfSignal;
    this.kernel = startKernel(this.memory.memory);
    const taps = this.tapper.tap(nets, outputs);
    if (nets.length > 0) this.kernel = startRecordingKernel(this.memory.memory);
    return taps;
  }

  markTick(): void {
    this.kernel.markTick();
  }

  /**
   * Gives every output and probe a state, without events. It does so by running one tick
   * in which each of their lanes is a constant, so counts, links and clusters follow as they always do.
   */
  load(stateOf: (signal: number) => number): void {
    const { bytes } = this.memory;
    for (let slot = 0; slot < this.packing.signalOfSlot.length; slot++) {
      bytes[laneAddress(slot) + BLOCK.offRows] = BUFFER_ROWS;
    }
    this.setRules(({ signal }) => (stateOf(signal) ? 0 : EVERY_ROW));
    this.run(1);
    for (const net of this.wiring.hostOutputs) this.setOutput(net, stateOf(net));
    this.endTick();
    this.takeEvents(() => {});
    this.setRules(({ offRows }) => offRows);
  }

  /** Runs from 1 to `maxTicks` ticks, and says how many. Only the last can have events, and it awaits `endTick`. */
  run(maxTicks: number): number {
    if (this.isIdle) return maxTicks;
    const ticks = Math.min(maxTicks, MAX_TICKS_PER_CALL);
    this.memory.write(HEADER.ticksLeft, ticks);
    this.kernel.run();
    return ticks - this.memory.read(HEADER.ticksLeft);
  }

  /** Sets an output that is no gate's, in the tick that awaits `endTick`. */
  setOutput(net: number, on: number): void {
    if (this.slotOfSignal[net] === UNPLACED) return;
    const operand = this.laneOf(net) + BLOCK.first;
    this.memory.bytes[operand] = on;
    this.kernel.wake(operand);
  }

  endTick(): void {
    this.kernel.endTick();
  }

  /** Calls back for each change of a host part's probe, or of a cluster that the host hears. */
  takeEvents(onEvent: (signal: number, on: number) => void): void {
    const { memory } = this;
    const [start, end] = [memory.read(LIST.events), memory.read(LIST.events + LIST_END)];
    for (let at = start; at < end; at += ENTRY) onEvent(memory.read(at) >> 1, memory.read(at) & 1);
    memory.write(LIST.events + LIST_END, start);
  }

  /** Given the host's outputs, fills in those of the gates, and then every cluster. */
  readStates(netStates: Uint8Array): void {
    const { memory } = this;
    const { signalOfSlot } = this.packing;
    const { drivers, tracked } = this.wiring;
    for (let slot = 0; slot < signalOfSlot.length; slot++) {
      const signal = signalOfSlot[slot]!;
      if (signal !== UNPLACED && signal < netStates.length) {
        netStates[signal] = memory.bytes[laneAddress(slot) + BLOCK.output]! & 1;
      }
    }
    const { start, items } = drivers;
    for (let cluster = 0; cluster < start.length - 1; cluster++) {
      let on = 0;
      for (let at = start[cluster]!; at < start[cluster + 1]!; at++) on |= netStates[items[at]!]!;
      netStates[cluster] = on;
    }
    for (let place = 0; place < tracked.length; place++) {
      netStates[tracked[place]!] = memory.read(memory.clusters[place]! + CLUSTER.on);
    }
  }

  private setRules(offRowsOf: (gate: Gate) => number): void {
    for (const gate of this.wiring.gates) this.memory.bytes[this.laneOf(gate.signal) + BLOCK.offRows] = offRowsOf(gate);
    for (let block = 0; block < this.packing.blockCount; block++) this.kernel.wake(blockAddress(block));
  }

  private isEmpty(list: number): boolean {
    return this.memory.read(list) === this.memory.read(list + LIST_END);
  }

  private laneOf(signal: number): number {
    return laneAddress(this.slotOfSignal[signal]!);
  }
}
