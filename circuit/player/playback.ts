import { worstStepsPerTick } from '@/circuit/mods/part-programs';
import type { Board } from '@/circuit/parts/board';
import { Simulator } from '@/circuit/sim/simulator';
import { Controls } from './controls';
import { NoteGate } from './note-gate';
import { gatherStates, type Panel } from './panel';
import type { Command, Frame, SoundReport } from './protocol';
import { RateMeter } from './rate-meter';
import { type Speed, TickClock } from './tick-clock';

/** Commands are heard between slices, so this is how long a pause can take. */
const SLICE_MS = 4;
/** The time is read after about this many nets' worth of ticks: a few milliseconds if every net is busy. */
const NET_TICKS_PER_BATCH = 2 ** 22;
/** Two changes a second are one flash a second, a third of what WCAG 2.3.1 allows. */
const REDUCED_FLASHING_MS = 500;
/** Reading out a large board's states may take this share of the simulator's time. */
const READING_SHARE = 0.05;
/** How often the speakers are told where the clock is. */
const PULSE_MS = 250;
const MOST_STOPS_NAMED = 10;

export interface PlaybackHost {
  nowMs(): number;
  report(message: Frame | SoundReport): void;
}

/** A board being played. It starts paused. Its host calls `advance` after each command, and when it asks. */
export class Playback {
  private readonly notes = new NoteGate();
  private readonly simulator: Simulator;
  private readonly controls: Controls;
  private readonly nets: Uint8Array<ArrayBuffer>;
  private readonly batchTicks: number;
  /** Undefined while paused. */
  private clock: TickClock | undefined;
  private meter = new RateMeter();
  private listening = false;
  /** Infinity while nothing is heard. */
  private pulseDueMs = Infinity;
  private frameWanted = false;
  private hasNews = true;
  /** A copy, as the host may give a frame's states away. It starts as no board's states, so the first are sent. */
  private readonly statesSent: Uint16Array;
  private reducesFlashing = false;
  private controlsMoved = false;
  /** While playing, frames before this time carry the tick and the controls, but the nets as they were. */
  private netsDueMs = 0;

  constructor(
    board: Board,
    private readonly panel: Panel,
    private speed: Speed,
    private readonly host: PlaybackHost,
  ) {
    this.simulator = new Simulator(board, { onNote: (note) => this.notes.add(note) });
    this.controls = new Controls(panel.controls, this.simulator);
    this.nets = new Uint8Array(board.netCount);
    this.statesSent = new Uint16Array(panel.slotCount).fill(0xffff);
    this.batchTicks = Math.ceil(NET_TICKS_PER_BATCH / (board.netCount + worstStepsPerTick(board) + 64));
  }

  obey(command: Command): void {
    const playing = this.clock !== undefined;
    if (command.type !== 'wantFrame' && command.type !== 'drift') this.hasNews = true;
    switch (command.type) {
      case 'wantFrame':
        this.frameWanted = true;
        break;
      case 'set':
        this.controls.set(command.control, command.on);
        this.controlsMoved = true;
        break;
      case 'reduceFlashing':
        this.reducesFlashing = command.on;
        break;
      case 'play':
      case 'pause':
        this.restartClock(command.type === 'play');
        break;
      case 'speed':
        this.speed = command.speed;
        this.restartClock(playing);
        break;
      case 'listen':
        this.listening = command.on;
        this.restartSound();
        break;
      case 'drift':
        this.clock?.steer(command.aheadMs);
        break;
      case 'step':
        this.step();
        break;
      case 'reset':
        this.notes.forgetHeld();
        this.simulator.reset();
        this.controls.reset();
        this.restartClock(playing);
        break;
    }
  }

  /** Runs the ticks that are due, for one slice at most. Returns the milliseconds until more are, if it is playing. */
  advance(): number | undefined {
    const { clock, host } = this;
    if (clock) this.runSlice(clock);
    if (clock) this.sendPulse(clock);
    const notes = this.notes.take();
    if (notes.length > 0) host.report({ type: 'notes', speed: this.speed, notes });
    if (this.frameWanted && this.hasNews) this.sendFrame();
    return clock && Math.max(0, clock.nextDueMs() - host.nowMs());
  }

  private runSlice(clock: TickClock): void {
    const startMs = this.host.nowMs();
    let due = clock.ticksDue(startMs);
    if (due === 0) return;
    do {
      const ticks = this.controls.awaitsTick ? 1 : Math.min(due, this.batchTicks);
      this.run(ticks);
      clock.count(ticks);
      due -= ticks;
    } while (due > 0 && this.host.nowMs() - startMs < SLICE_MS);
    this.meter.record(this.simulator.tick, this.host.nowMs());
  }

  private sendPulse(clock: TickClock): void {
    const nowMs = this.host.nowMs();
    if (nowMs < this.pulseDueMs) return;
    this.pulseDueMs = nowMs + PULSE_MS;
    this.host.report({ type: 'pulse', speed: this.speed, tick: this.simulator.tick + clock.ticksOwed(nowMs) });
  }

  private run(ticks: number): void {
    this.simulator.run(ticks);
    this.controls.afterTick();
    this.hasNews = true;
  }

  private step(): void {
    if (this.clock) this.restartClock(false);
    this.notes.open(1, this.simulator.tick);
    this.run(1);
    const notes = this.notes.take().filter(({ on }) => on);
    this.notes.shut();
    if (this.listening && notes.length > 0) this.host.report({ type: 'audition', notes });
  }

  private restartClock(playing: boolean): void {
    this.clock = playing ? new TickClock(this.speed, this.host.nowMs()) : undefined;
    this.meter = new RateMeter();
    this.restartSound();
  }

  /** At unlimited speed a tick has no time of its own, so neither has a note. */
  private restartSound(): void {
    this.notes.shut();
    this.pulseDueMs = Infinity;
    this.host.report({ type: 'silence' });
    if (!this.listening || !this.clock || this.speed === Infinity) return;
    this.notes.open(this.speed, this.simulator.tick);
    this.notes.restartHeld();
    this.pulseDueMs = 0;
  }

  private sendFrame(): void {
    const states = this.changedStates();
    const { stoppedParts } = this.simulator;
    this.frameWanted = false;
    this.hasNews = false;
    this.host.report({
      type: 'frame',
      tick: this.simulator.tick,
      lastTick: this.simulator.tick,
      seed: 0,
      branch: 0,
      playing: this.clock !== undefined,
      speed: this.speed,
      achievedTicksPerSecond: this.meter.ticksPerSecond,
      states,
      stopped: stoppedParts && { count: stoppedParts.length, first: stoppedParts.slice(0, MOST_STOPS_NAMED) },
    });
  }

  private changedStates(): Frame['states'] {
    const startMs = this.host.nowMs();
    const readsNets = !this.clock || startMs >= this.netsDueMs;
    if (!readsNets && !this.controlsMoved) return undefined;
    if (readsNets) this.simulator.netStates(this.nets);
    const states = gatherStates(this.panel, this.nets, this.controls.positions);
    const changed = differ(states, this.statesSent);
    this.statesSent.set(states);
    this.controlsMoved = false;
    if (readsNets) {
      const calmMs = this.reducesFlashing && changed ? REDUCED_FLASHING_MS : 0;
      this.netsDueMs = startMs + Math.max(calmMs, (this.host.nowMs() - startMs) / READING_SHARE);
    }
    return changed ? states : undefined;
  }
}

function differ(a: Uint16Array, b: Uint16Array): boolean {
  for (let slot = 0; slot < a.length; slot++) if (a[slot] !== b[slot]) return true;
  return false;
}
