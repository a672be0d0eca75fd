import { type Board, inputNet, isControl, outputNet, partOf } from '@/circuit/parts/board';
import { GateArray } from './gate-array';
import type { Probes } from './gates';
import { HostParts } from './host-parts';
import { type NoteEvent, type Sound, soundsOf } from './notes';
import { savedOutputs, savedPegStates } from './saved-state';
import type { StoppedPart } from './scripted-parts';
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
 * and then clusters and links are resolved. The `GateArray` runs on alone until a tick in which one of the `HostParts`
 * acts or a note changes.
 */
export class Simulator {
  /** Ticks run since loading or the last reset. */
  tick = 0;
  private readonly savedPegs: Uint8Array;
  /** By cluster. */
  private readonly sounds = new Map<number, Sound[]>();
  private readonly probes: Probes;
  private readonly gates: GateArray;
  private hostParts!: HostParts;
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
    const { board, probes, gates } = this;
    const outputs = savedOutputs(board, this.savedPegs);
    for (const { component, on } of controls) outputs[outputNet(board, component)] = +on;
    this.tick = 0;
    this.notes = [];
    this.hostParts = new HostParts(board, probes, gates, this.options.seed ?? 0, outputs);
    gates.load((signal) => outputs[signal] ?? probes.saved[signal - probes.firstSignal]!);
    if (this.sounds.size === 0) return;
    const states = this.netStates();
    for (const cluster of this.sounds.keys()) if (states[cluster]) this.hear(cluster, 1);
  }

  run(ticks: number): void {
    const { gates, hostParts } = this;
    const lastTick = this.tick + ticks;
    this.passOnNotes();
    while (this.tick < lastTick) {
      this.tick += gates.run(Math.min(lastTick, hostParts.nextTick(this.tick)) - this.tick);
      gates.takeEvents(this.hear);
      hostParts.act(this.tick);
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
    this.hostParts.setControl(outputNet(board, component), +on);
  }

  /** Scripted parts that have stopped or could not start. */
  get stoppedParts(): StoppedPart[] | undefined {
    return this.hostParts.scripted?.stops;
  }

  /** 0 or 1 for each net of the board. */
  netStates(target = new Uint8Array(this.board.netCount)): Uint8Array<ArrayBuffer> {
    target.set(this.hostParts.outputs);
    this.gates.readStates(target);
    return target;
  }

  private readonly hear = (signal: number, on: number): void => {
    if (signal >= this.probes.firstHostSignal) this.hostParts.probeChanged(signal, on, this.tick);
    else for (const sound of this.sounds.get(signal)!) this.notes.push({ ...sound, tick: this.tick, on: on === 1 });
  };

  private passOnNotes(): void {
    if (this.notes.length === 0) return;
    for (const event of this.notes.splice(0)) this.options.onNote?.(event);
  }
}
