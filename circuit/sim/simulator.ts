import { type Board, inputNet, isControl, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import { Clusters } from './clusters';
import { GateArray } from './gate-array';
import { type NoteEvent, type Sound, soundsOf } from './notes';
import { oracleAnswer } from './oracle';
import { savedOutputs, savedPegStates } from './saved-state';
import { traceWiring, type Wiring } from './wiring';
import { WorkList } from './work-list';

export type { NoteEvent };

export interface SimulatorOptions {
  /** Decides what Oracles answer. A 32-bit integer. */
  seed?: number;
  /** Called during `run`, in tick order. */
  onNote?: (event: NoteEvent) => void;
}

export const DEFAULT_TICKS_PER_SECOND = 30;

/**
 * Runs a board. In one tick every part reads the inputs of the tick before and sets its outputs, relays open or close,
 * and then clusters and links are resolved. Gates run in the `GateArray`; all other parts run here, when awake.
 */
export class Simulator {
  /** Ticks run since loading or the last reset. */
  tick = 0;
  private readonly wiring: Wiring;
  private readonly gates: GateArray;
  private readonly sounds: Map<number, Sound>;
  private readonly delayTicks: Int32Array;
  private clusters!: Clusters;
  /** By net. Current for all outputs but those of gates. */
  private outputs!: Uint8Array;
  /** Parts that have something to do in the next tick. */
  private awake!: WorkList;
  /** By component: the ticks that a Delayer has counted, the input that an Oracle last saw, a control's setting. */
  private memory!: Int32Array;
  /** Notes not yet passed on. They wait for the end of the tick, so that `onNote` sees a whole state. */
  private notes: NoteEvent[] = [];

  constructor(
    readonly board: Board,
    private readonly options: SimulatorOptions = {},
  ) {
    this.wiring = traceWiring(board);
    this.gates = new GateArray(board, this.wiring);
    this.sounds = options.onNote ? soundsOf(board) : new Map();
    this.delayTicks = new Int32Array(board.save.components.count).map((_, component) =>
      partOf(board, component).behaviour === 'delayer' ? settingsOf(board, component).delayTicks : 0,
    );
    this.reset();
  }

  /** Back to the saved state, but for any `controls` given. Notes that were sounding get no note-off. */
  reset(controls: readonly { component: number; on: boolean }[] = []): void {
    const { board } = this;
    const { count, firstPeg } = board.save.components;
    const savedPegs = savedPegStates(board.save);
    this.tick = 0;
    this.notes = [];
    this.clusters = new Clusters(board, this.onClusterChange);
    this.outputs = savedOutputs(board, savedPegs);
    for (const { component, on } of controls) this.outputs[outputNet(board, component)] = +on;
    this.awake = new WorkList(count);
    this.memory = new Int32Array(count);

    this.outputs.forEach((on, net) => {
      if (on) this.driveClusters(net, on);
    });
    for (const listener of this.wiring.listeners.items) {
      if (partOf(board, listener).behaviour === 'relay')
        this.clusters.setLink(listener, savedPegs[firstPeg[listener]!]!);
    }
    this.clusters.resolve();
    for (const listener of this.wiring.listeners.items) {
      this.awake.add(listener);
      if (partOf(board, listener).behaviour === 'oracle') this.memory[listener] = this.inputOf(listener);
    }
    this.outputs.set(this.clusters.on);
    this.gates.load(this.outputs);
  }

  run(ticks: number): void {
    const { gates, awake } = this;
    const lastTick = this.tick + ticks;
    this.passOnNotes();
    while (this.tick < lastTick && (awake.length > 0 || !gates.isSettled)) {
      if (awake.length > 0) {
        this.tick++;
        gates.evaluate();
      } else {
        this.tick += gates.run(lastTick - this.tick);
        if (!gates.hasReports) continue;
      }
      awake.drain(this.stepPart);
      gates.takeReports(this.driveClusters);
      this.clusters.resolve();
      if (!gates.isSettled) gates.evaluate();
      gates.propagate();
      if (this.notes.length > 0) this.passOnNotes();
    }
    this.tick = lastTick;
  }

  /** Sets a switch, button or key. Its output has the new value in the next tick's result. */
  set(component: number, on: boolean): void {
    if (!(component in this.memory && isControl(partOf(this.board, component)))) {
      throw new RangeError(`Component ${component} is not a switch, button or key.`);
    }
    this.memory[component] = +on;
    this.awake.add(component);
  }

  /** 0 or 1 for each net of the board. */
  netStates(target = new Uint8Array(this.board.netCount)): Uint8Array<ArrayBuffer> {
    const { tracked, drivers } = this.wiring;
    target.set(this.outputs);
    this.gates.readOutputs(target);
    for (let cluster = 0; cluster < tracked.length; cluster++) {
      let on = this.clusters.on[cluster]!;
      for (let at = drivers.start[cluster]!; at < drivers.start[cluster + 1]!; at++) on |= target[drivers.items[at]!]!;
      target[cluster] = on;
    }
    return target;
  }

  /** Runs one part for one tick, and says whether it stays awake. */
  private readonly stepPart = (component: number): boolean => {
    const { board, memory } = this;
    switch (partOf(board, component).behaviour) {
      case 'relay':
        this.clusters.setLink(component, this.inputOf(component));
        return false;
      case 'delayer': {
        const input = this.inputOf(component);
        const differs = input !== this.outputs[outputNet(board, component)];
        if (differs && ++memory[component]! < this.delayTicks[component]!) return true;
        memory[component] = 0;
        this.setOutput(component, input);
        return false;
      }
      case 'oracle': {
        const input = this.inputOf(component);
        const address = board.save.components.address[component]!;
        if (!input) this.setOutput(component, 0);
        else if (!memory[component])
          this.setOutput(component, oracleAnswer(this.options.seed ?? 0, address, this.tick));
        memory[component] = input;
        return false;
      }
      case 'switch':
      case 'button':
        this.setOutput(component, memory[component]!);
        return false;
      default:
        return false;
    }
  };

  private inputOf(component: number): number {
    return this.clusters.on[inputNet(this.board, component)]!;
  }

  private setOutput(component: number, on: number): void {
    const net = outputNet(this.board, component);
    if (this.outputs[net] === on) return;
    this.outputs[net] = on;
    this.gates.setHostNet(net, on);
    this.driveClusters(net, on);
  }

  private readonly driveClusters = (output: number, on: number): void => {
    const { start, items } = this.wiring.trackedTargets;
    for (let at = start[output]!; at < start[output + 1]!; at++) this.clusters.drive(items[at]!, on);
  };

  private readonly onClusterChange = (cluster: number, on: number): void => {
    const { start, items } = this.wiring.listeners;
    this.gates.setHostNet(cluster, on);
    for (let at = start[cluster]!; at < start[cluster + 1]!; at++) {
      const sound = this.sounds.size > 0 && this.sounds.get(items[at]!);
      if (sound) this.notes.push({ ...sound, tick: this.tick, on: on === 1 });
      else this.awake.add(items[at]!);
    }
  };

  private passOnNotes(): void {
    for (const event of this.notes.splice(0)) this.options.onNote?.(event);
  }
}
