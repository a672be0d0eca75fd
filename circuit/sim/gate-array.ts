import { findEdges } from './gate-edges';
import { type GateKernel, startKernel } from './gate-kernel';
import { BLOCK, blockAddress, HEADER, LANES, REPORT, ROW_MASKS } from './kernel-layout';
import { layOutMemory } from './kernel-memory';
import { forEachItem, lengthOf } from './lists';
import { type Packing, packGates, UNPLACED } from './pack-gates';
import type { Wiring } from './wiring';

const ON = 255;
/** Engines switch to their optimised code only between calls. */
const MAX_TICKS_PER_CALL = 256;

/**
 * Holds the board's gates in the kernel's memory. The host, which runs every other part, learns of the signals that
 * it needs through reports, and sets the nets that gates read from it: each is a buffer whose input it writes.
 */
export class GateArray {
  private readonly packing: Packing;
  private readonly kernel: GateKernel;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  constructor(private readonly wiring: Wiring) {
    this.packing = packGates(wiring.gates.signal, wiring.operands);
    const memory = layOutMemory(this.packing.blockCount, findEdges(this.packing, wiring.operands));
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.kernel = startKernel(memory);
    this.writeRules();
  }

  /** Gives every lane the state of its signal, and queues every block. */
  load(signals: Uint8Array): void {
    const { bytes, words } = this;
    const { gates, operands } = this.wiring;
    words[HEADER.queueEnd >> 2] = words[HEADER.queueStart >> 2]!;
    words[HEADER.changesEnd >> 2] = words[HEADER.changesStart >> 2]!;
    for (let block = 0; block < this.packing.blockCount; block++) {
      bytes.fill(0, blockAddress(block), blockAddress(block) + BLOCK.offRows);
      words[(blockAddress(block) + BLOCK.queueStep) >> 2] = 4;
      this.enqueue(blockAddress(block));
    }
    const high = this.packing.signalOfSlot.filter((signal) => signal !== UNPLACED && signals[signal]);
    // A host's net is a buffer of its own value; a gate's operands are counted afresh.
    for (const signal of high) bytes[this.laneAddress(signal) + BLOCK.first] = 1;
    gates.signal.forEach((signal, gate) => {
      bytes[this.laneAddress(signal) + BLOCK.first] = 0;
      bytes[this.laneAddress(signal) + BLOCK.others] = -gates.othersNeeded[gate]!;
    });
    for (const signal of high) {
      bytes[this.laneAddress(signal) + BLOCK.output] = ON;
      forEachItem(operands, signal, (operand) => {
        bytes[this.laneAddress(operand >> 1) + (operand & 1 ? BLOCK.others : BLOCK.first)]!++;
      });
    }
  }

  /** Runs from 1 to `maxTicks` ticks, and says how many. Only the last of them can have reports. */
  run(maxTicks: number): number {
    const { words } = this;
    if (this.isEmpty(HEADER.changesStart) && this.isEmpty(HEADER.queueStart)) return maxTicks;
    const ticks = Math.min(maxTicks, MAX_TICKS_PER_CALL);
    words[HEADER.ticksLeft >> 2] = ticks;
    this.kernel.run();
    return ticks - words[HEADER.ticksLeft >> 2]!;
  }

  /** Tells of each probe, and each gate output that drives a tracked cluster, that changed in the last tick. */
  takeReports(listener: { hear(signal: number, on: number): void }): void {
    const { words, bytes } = this;
    const start = words[HEADER.reportsStart >> 2]!;
    for (let report = start; report < words[HEADER.reportsEnd >> 2]!; report += REPORT.size) {
      const block = words[(report + REPORT.block) >> 2]!;
      const firstSlot = LANES * (((block - HEADER.size) / BLOCK.size) | 0);
      for (let lanes = words[(report + REPORT.laneBits) >> 2]!; lanes !== 0; lanes &= lanes - 1) {
        const lane = 31 - Math.clz32(lanes & -lanes);
        listener.hear(this.packing.signalOfSlot[firstSlot + lane]!, bytes[block + BLOCK.output + lane]! & 1);
      }
    }
    words[HEADER.reportsEnd >> 2] = start;
  }

  /** Sets a net that is no gate's output. Does nothing if no gate reads it. */
  setHostNet(net: number, on: number): void {
    const slot = this.packing.slotOfSignal[net]!;
    if (slot === UNPLACED) return;
    this.bytes[slotAddress(slot) + BLOCK.first] = on;
    this.enqueue(blockAddress(slot >> 4));
  }

  /** Makes the nets that the host has set since `run` a part of that call's last tick. */
  endTick(): void {
    if (!this.isEmpty(HEADER.queueStart)) this.kernel.evaluate();
  }

  /** Writes the state of every net that has a lane, which includes every gate's output. */
  readOutputs(netStates: Uint8Array): void {
    const { signalOfSlot } = this.packing;
    for (let slot = 0; slot < signalOfSlot.length; slot++) {
      const signal = signalOfSlot[slot]!;
      if (signal !== UNPLACED && signal < netStates.length)
        netStates[signal] = this.bytes[slotAddress(slot) + BLOCK.output]! & 1;
    }
  }

  /** A list's end follows its start in the header. */
  private isEmpty(listStart: number): boolean {
    return this.words[listStart >> 2] === this.words[(listStart >> 2) + 1];
  }

  private laneAddress(signal: number): number {
    return slotAddress(this.packing.slotOfSignal[signal]!);
  }

  private enqueue(block: number): void {
    const { words } = this;
    words[words[HEADER.queueEnd >> 2]! >> 2] = block;
    words[HEADER.queueEnd >> 2]! += words[(block + BLOCK.queueStep) >> 2]!;
    words[(block + BLOCK.queueStep) >> 2] = 0;
  }

  private writeRules(): void {
    const { bytes, words } = this;
    const { gates, trackedTargets, probes } = this.wiring;
    const bufferRows = ~ROW_MASKS[0];
    for (let slot = 0; slot < this.packing.signalOfSlot.length; slot++)
      bytes[slotAddress(slot) + BLOCK.offRows] = bufferRows;
    gates.signal.forEach((signal, gate) => {
      const slot = this.packing.slotOfSignal[signal]!;
      bytes[slotAddress(slot) + BLOCK.offRows] = gates.offRows[gate]!;
      if (signal >= probes.firstRelay || lengthOf(trackedTargets, signal) > 0) {
        words[(blockAddress(slot >> 4) + BLOCK.watchedLanes) >> 2]! |= 1 << (slot % LANES);
      }
    });
  }
}

const slotAddress = (slot: number) => blockAddress(slot >> 4) + (slot & 15);
