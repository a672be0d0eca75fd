import { type Board, inputNet, isControl, outputNet, partOf } from '@/circuit/parts/board';
import { ChangeLog, type LogPage } from './change-log';
import type { Checkpoint } from './checkpoint';
import { GateArray } from './gate-array';
import type { Probes } from './gates';
import { HostParts } from './host-parts';
import { type NoteEvent, type Sound, soundsOf } from './notes';
import { savedOutputs, savedPegStates } from './saved-state';
import type { StoppedPart } from './scripted-parts';
import type { Taps } from './taps';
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
  private log: ChangeLog | undefined;
  /** Notes not yet passed on. They wait for the end of the tick, so that `onNote` sees a whole state. */
  private notes: NoteEvent[] = [];

  /** With an `original` of the same board, it loads faster, and each can restore the other's checkpoints. */
  constructor(
    readonly board: Board,
    private readonly options: SimulatorOptions = {},
    original?: Simulator,
  ) {
    for (const sound of options.onNote ? soundsOf(board).values() : []) {
      const cluster = inputNet(board, sound.component);
      if (!this.sounds.has(cluster)) this.sounds.set(cluster, []);
      this.sounds.get(cluster)!.push(sound);
    }
    this.savedPegs = savedPegStates(board.save);
    this.gates = original?.gates.twin() ?? new GateArray(traceWiring(board, this.savedPegs, [...this.sounds.keys()]));
    this.probes = this.gates.wiring.probes;
    this.reset();
  }

  /** Back to the saved state, but for any `controls` given. Notes that were sounding get no note-off. */
  reset(controls: readonly { component: number; on: boolean }[] = []): void {
    const { board, probes, gates } = this;
    const outputs = savedOutputs(board, this.savedPegs);
    for (const { component, on } of controls) outputs[outputNet(board, component)] = +on;
    this.hostParts = new HostParts(board, probes, gates, this.options.seed ?? 0, outputs);
    this.load(0, (signal) => outputs[signal] ?? probes.saved[signal - probes.firstSignal]!);
  }

  checkpoint(): Checkpoint {
    return { tick: this.tick, lanes: this.gates.saveLanes(), ...this.hostParts.save(this.tick) };
  }

  /** As after a reset, the notes that sound in it begin anew, and those that were sounding get no note-off. */
  restore(checkpoint: Checkpoint): void {
    const { gates, hostParts } = this;
    const { outputs } = hostParts;
    for (const { signal } of gates.wiring.gates) {
      if (signal < outputs.length) outputs[signal] = gates.stateIn(checkpoint.lanes, signal);
    }
    hostParts.restore(checkpoint);
    this.load(checkpoint.tick, (signal) => outputs[signal] ?? gates.stateIn(checkpoint.lanes, signal));
  }

  /** Logs every change of these nets from now on, in place of any before, and hands over each page as it fills. */
  record(nets: readonly number[], onPage: (page: LogPage) => void): Taps {
    this.log = undefined;
    const taps = this.gates.tap(nets, this.hostParts.outputs);
    if (nets.length > 0) this.log = new ChangeLog(this.gates, taps, this.tick, onPage);
    return taps;
  }

  /** Hands over the page that is being filled. It comes again, with what has been added. */
  flushLog(): void {
    this.log?.handOver(this.tick);
  }

  /** Nothing changed in the last tick, and nothing will until a control is set. */
  get isSettled(): boolean {
    return this.gates.isIdle && this.hostParts.isAtRest;
  }

  run(ticks: number): void {
    const lastTick = this.tick + ticks;
    this.passOnNotes();
    while (this.tick < lastTick) this.runToEvent(lastTick);
  }

  /**
   * Runs up to the first tick after which the board `isSettled`, if it gets there within `mostTicks` and by `lastTick`.
   * A wait for a Delayer counts as one of those ticks.
   */
  settle(mostTicks: number, lastTick = Infinity): boolean {
    this.passOnNotes();
    for (let ticksLeft = mostTicks; ticksLeft > 0 && this.tick < lastTick; ) {
      const { tick } = this;
      const waits = this.gates.isIdle;
      if (waits && this.hostParts.isAtRest) return true;
      this.runToEvent(waits ? lastTick : Math.min(lastTick, tick + ticksLeft));
      ticksLeft -= waits ? 1 : this.tick - tick;
    }
    return this.isSettled;
  }

  /** Sets a switch, button or key. Its output has the new value in the next tick's result. */
  set(component: number, on: boolean): void {
    const { board } = this;
    if (!(component in board.save.components.type && isControl(partOf(board, component)))) {
      throw new RangeError(`Component ${component} is not a switch, button or key.`);
    }
    this.hostParts.setControl(outputNet(board, component), +on);
  }

  /** Whether a switch, button or key is on, or has been set to be. */
  positionOf(component: number): boolean {
    return this.hostParts.positionOf(outputNet(this.board, component)) === 1;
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

  private load(tick: number, stateOf: (signal: number) => number): void {
    this.flushLog();
    this.log?.begin(tick);
    this.gates.load(stateOf);
    this.log?.begin(tick);
    this.tick = tick;
    this.notes = [];
    if (this.sounds.size === 0) return;
    const states = this.netStates();
    for (const cluster of this.sounds.keys()) if (states[cluster]) this.hear(cluster, 1);
  }

  private runToEvent(lastTick: number): void {
    const { gates, hostParts, log, tick } = this;
    const ticks = Math.min(lastTick, hostParts.nextTick(tick)) - tick;
    this.tick += log ? log.run(tick, ticks) : gates.run(ticks);
    gates.takeEvents(this.hear);
    hostParts.act(this.tick);
    gates.endTick();
    gates.takeEvents(this.hear);
    this.passOnNotes();
  }

  private readonly hear = (signal: number, on: number): void => {
    if (signal >= this.probes.firstHostSignal) this.hostParts.probeChanged(signal, on, this.tick);
    else
      for (const sound of this.sounds.get(signal) ?? []) this.notes.push({ ...sound, tick: this.tick, on: on === 1 });
  };

  private passOnNotes(): void {
    if (this.notes.length === 0) return;
    for (const event of this.notes.splice(0)) this.options.onNote?.(event);
  }
}
