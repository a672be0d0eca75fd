import { type Board, inputNet, isControl, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import { Delayers } from './delayers';
import { GateArray } from './gate-array';
import type { Probes } from './gates';
import { type NoteEvent, type Sound, soundsOf } from './notes';
import { oracleAnswer } from './oracle';
import { savedOutputs, savedPegStates } from './saved-state';
import { traceWiring } from './wiring';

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
 * and then clusters and links are resolved. The `GateArray` runs on alone until a tick in which a Delayer, an Oracle,
 * a control or a note needs this class.
 */
export class Simulator {
  /** Ticks run since loading or the last reset. */
  tick = 0;
  private readonly savedPegs: Uint8Array;
  /** By cluster. */
  private readonly sounds = new Map<number, Sound[]>();
  private readonly probes: Probes;
  private readonly gates: GateArray;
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
    for (const sound of options.onNote ? soundsOf(board).values() : []) {
      const cluster = inputNet(board, sound.component);
      if (!this.sounds.has(cluster)) this.sounds.set(cluster, []);
      this.sounds.get(cluster)!.push(sound);
    }
    this.savedPegs = savedPegStates(board.save);
    const wiring = traceWiring(board, this.savedPegs, [...this.sounds.keys()]);
    this.probes = wiring.probes;
    this.gates = new GateArray(wiring);
    this.reset();
  }

  /** Back to the saved state, but for any `controls` given. Notes that were sounding get no note-off. */
  reset(controls: readonly { component: number; on: boolean }[] = []): void {
    const { board, probes } = this;
    this.tick = 0;
    this.notes = [];
    this.settings.clear();
    this.delayers = new Delayers(probes.delayers.map((delayer) => settingsOf(board, delayer).delayTicks));
    this.outputs = savedOutputs(board, this.savedPegs);
    for (const { component, on } of controls) this.outputs[outputNet(board, component)] = +on;

    const signals = new Uint8Array(board.netCount + probes.saved.length);
    signals.set(this.outputs);
    signals.set(probes.saved, board.netCount);
    this.gates.load(signals);
    const states = this.netStates();
    for (const cluster of this.sounds.keys()) if (states[cluster]) this.hear(cluster, 1);
  }

  run(ticks: number): void {
    const { gates, delayers, settings } = this;
    const lastTick = this.tick + ticks;
    this.passOnNotes();
    while (this.tick < lastTick) {
      this.tick += gates.run(settings.size > 0 ? 1 : Math.min(lastTick, delayers.nextTick) - this.tick);
      gates.takeEvents(this.hear);
      if (this.tick === delayers.nextTick) delayers.flipDue(this.flipDelayer);
      if (settings.size > 0) this.applySettings();
      gates.endTick();
      gates.takeEvents(this.hear);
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
    this.gates.readStates(target);
    return target;
  }

  private readonly hear = (signal: number, on: number): void => {
    const { firstDelayer, firstOracle, oracles } = this.probes;
    if (signal >= firstOracle) this.askOracle(oracles[signal - firstOracle]!, on);
    else if (signal >= firstDelayer) this.delayers.inputChanged(signal - firstDelayer, this.tick);
    else for (const sound of this.sounds.get(signal)!) this.notes.push({ ...sound, tick: this.tick, on: on === 1 });
  };

  private askOracle(oracle: number, input: number): void {
    const address = this.board.save.components.address[oracle]!;
    this.setOutput(outputNet(this.board, oracle), input && oracleAnswer(this.options.seed ?? 0, address, this.tick));
  }

  private readonly flipDelayer = (index: number): void => {
    const net = outputNet(this.board, this.probes.delayers[index]!);
    this.setOutput(net, this.outputs[net]! ^ 1);
  };

  private applySettings(): void {
    for (const [net, on] of this.settings) this.setOutput(net, on);
    this.settings.clear();
  }

  private setOutput(net: number, on: number): void {
    if (this.outputs[net] === on) return;
    this.outputs[net] = on;
    this.gates.setOutput(net, on);
  }

  private passOnNotes(): void {
    if (this.notes.length === 0) return;
    for (const event of this.notes.splice(0)) this.options.onNote?.(event);
  }
}
