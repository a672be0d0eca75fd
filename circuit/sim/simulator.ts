import { type Board, inputNet, isControl, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import { Clusters } from './clusters';
import { Delayers } from './delayers';
import { GateArray } from './gate-array';
import { type NoteEvent, type Sound, soundsOf } from './notes';
import { oracleAnswer } from './oracle';
import { savedOutputs, savedPegStates } from './saved-state';
import { traceWiring, type Wiring } from './wiring';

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
 * and then clusters and links are resolved. The `GateArray` runs on alone until a tick in which another part acts.
 */
export class Simulator {
  /** Ticks run since loading or the last reset. */
  tick = 0;
  private readonly savedPegs: Uint8Array;
  private readonly sounds: Map<number, Sound>;
  private readonly wiring: Wiring;
  private readonly gates: GateArray;
  private clusters!: Clusters;
  private delayers!: Delayers;
  /** By net. Current for all outputs but those of gates. */
  private outputs!: Uint8Array;
  /** What the outputs of controls become in the next tick, by net. */
  private readonly settings = new Map<number, number>();
  /** Notes not yet passed on. They wait for the end of the tick, so that `onNote` sees a whole state. */
  private notes: NoteEvent[] = [];

  constructor(
    readonly board: Board,
    private readonly options: SimulatorOptions = {},
  ) {
    this.savedPegs = savedPegStates(board.save);
    this.sounds = options.onNote ? soundsOf(board) : new Map();
    this.wiring = traceWiring(board, this.savedPegs, [...this.sounds.keys()]);
    this.gates = new GateArray(this.wiring);
    this.reset();
  }

  /** Back to the saved state, but for any `controls` given. Notes that were sounding get no note-off. */
  reset(controls: readonly { component: number; on: boolean }[] = []): void {
    const { board, savedPegs } = this;
    const { relays, delayers, oracles, firstRelay, firstDelayer, firstOracle, signalCount } = this.wiring.probes;
    this.tick = 0;
    this.notes = [];
    this.settings.clear();
    this.clusters = new Clusters(this.wiring);
    this.delayers = new Delayers(delayers.map((delayer) => settingsOf(board, delayer).delayTicks));
    this.outputs = savedOutputs(board, savedPegs);
    for (const { component, on } of controls) this.outputs[outputNet(board, component)] = +on;

    // A probe starts with the input that its part is at rest with, so any other is reported in the first tick.
    const signals = new Uint8Array(signalCount);
    signals.set(this.outputs);
    for (let group = 0; group < firstDelayer - firstRelay; group++) {
      signals[firstRelay + group] = savedPegs[board.save.components.firstPeg[relays.items[relays.start[group]!]!]!]!;
    }
    signals.forEach((on, signal) => {
      if (on) this.hear(signal, on);
    });
    this.clusters.resolve(this);
    this.resolveInputs(signals);
    delayers.forEach((delayer, index) => {
      signals[firstDelayer + index] = signals[outputNet(board, delayer)]!;
    });
    oracles.forEach((oracle, index) => {
      signals[firstOracle + index] = signals[outputNet(board, oracle)]! | signals[inputNet(board, oracle)]!;
    });
    this.gates.load(signals);
  }

  run(ticks: number): void {
    const { gates, delayers, settings } = this;
    const lastTick = this.tick + ticks;
    this.passOnNotes();
    while (this.tick < lastTick) {
      this.tick += gates.run(settings.size > 0 ? 1 : Math.min(lastTick, delayers.nextTick) - this.tick);
      gates.takeReports(this);
      if (this.tick === delayers.nextTick) delayers.flipDue(this.flipDelayer);
      if (settings.size > 0) this.applySettings();
      this.clusters.resolve(this);
      gates.endTick();
      this.passOnNotes();
    }
  }

  /** Sets a switch, button or key. Its output has the new value in the next tick's result. */
  set(component: number, on: boolean): void {
    const { board } = this;
    if (!(component in board.save.components.type && isControl(partOf(board, component)))) {
      throw new RangeError(`Component ${component} is not a switch, button or key.`);
    }
    this.settings.set(outputNet(board, component), +on);
  }

  /** 0 or 1 for each net of the board. */
  netStates(target = new Uint8Array(this.board.netCount)): Uint8Array<ArrayBuffer> {
    target.set(this.outputs);
    this.gates.readOutputs(target);
    this.resolveInputs(target);
    return target;
  }

  /** Fills in the clusters, given the outputs. */
  private resolveInputs(states: Uint8Array): void {
    const { tracked, drivers } = this.wiring;
    for (let cluster = 0; cluster < this.board.clusterCount; cluster++) {
      let on = 0;
      for (let at = drivers.start[cluster]!; at < drivers.start[cluster + 1]!; at++) on |= states[drivers.items[at]!]!;
      states[cluster] = on;
    }
    for (let place = 0; place < tracked.length; place++) states[tracked[place]!] = this.clusters.on[place]!;
  }

  hear(signal: number, on: number): void {
    const { firstRelay, firstDelayer, firstOracle, oracles } = this.wiring.probes;
    if (signal < firstRelay) this.clusters.drive(signal, on);
    else if (signal < firstDelayer) this.clusters.switchRelays(signal - firstRelay, on);
    else if (signal < firstOracle) this.delayers.inputChanged(signal - firstDelayer, this.tick);
    else this.askOracle(oracles[signal - firstOracle]!, on);
  }

  hearCluster(place: number, on: number): void {
    const { tracked, players } = this.wiring;
    this.gates.setHostNet(tracked[place]!, on);
    for (let at = players.start[place]!; at < players.start[place + 1]!; at++) {
      this.notes.push({ ...this.sounds.get(players.items[at]!)!, tick: this.tick, on: on === 1 });
    }
  }

  private askOracle(oracle: number, input: number): void {
    const address = this.board.save.components.address[oracle]!;
    this.setOutput(outputNet(this.board, oracle), input && oracleAnswer(this.options.seed ?? 0, address, this.tick));
  }

  private readonly flipDelayer = (index: number): void => {
    const net = outputNet(this.board, this.wiring.probes.delayers[index]!);
    this.setOutput(net, this.outputs[net]! ^ 1);
  };

  private applySettings(): void {
    for (const [net, on] of this.settings) this.setOutput(net, on);
    this.settings.clear();
  }

  private setOutput(net: number, on: number): void {
    if (this.outputs[net] === on) return;
    this.outputs[net] = on;
    this.gates.setHostNet(net, on);
    this.clusters.drive(net, on);
  }

  private passOnNotes(): void {
    if (this.notes.length === 0) return;
    for (const event of this.notes.splice(0)) this.options.onNote?.(event);
  }
}
