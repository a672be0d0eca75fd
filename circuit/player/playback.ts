import type { Board } from '@/circuit/parts/board';
import { withSocketSwitches } from '@/circuit/parts/socket-switches';
import { printOfStates } from '@/circuit/replay/fingerprints';
import { LAST_TICK } from '@/circuit/replay/moment';
import { Search } from '@/circuit/replay/search';
import { Timeline } from '@/circuit/replay/timeline';
import { NoteGate } from './note-gate';
import { gatherStates, type Panel } from './panel';
import type { Command, Frame, SoundReport } from './protocol';
import { RateMeter } from './rate-meter';
import { type Speed, TickClock } from './tick-clock';

/** Commands are heard between slices, so this is how long a pause can take. */
export const SLICE_MS = 4;
/** Two changes a second are one flash a second, a third of what WCAG 2.3.1 allows. */
const REDUCED_FLASHING_MS = 500;
/** Reading out a large board's states may take this share of the simulator's time. */
const READING_SHARE = 0.05;
/** How often the speakers are told where the clock is. */
const PULSE_MS = 250;
/** From here on a seek is worth showing. */
const LONG_SEEK_MS = 300;
const MOST_STOPS_NAMED = 10;

/** These would act on whichever tick a seek is passing, so they wait for its end. */
const CONTROLLING = new Set<Command['type']>(['set', 'toggle', 'setMany']);
const WAITING = new Set<Command['type']>([...CONTROLLING, 'play', 'runUntil']);

export interface PlaybackHost {
  nowMs(): number;
  report(message: Frame | SoundReport): void;
}

/** A board being played. It starts paused. Its host calls `advance` after each command, and when it asks. */
export class Playback {
  readonly timeline: Timeline;
  private readonly notes = new NoteGate();
  private readonly nets: Uint8Array<ArrayBuffer>;
  /** At most one of these three is set, and none while paused. */
  private clock: TickClock | undefined;
  private seeking: Frame['seeking'];
  private search: Search | undefined;
  private until: Frame['until'];
  private seekStartMs = 0;
  private waiting: Command[] = [];
  /** Of the states that the seek should end in. */
  private expectedPrint: number | undefined;
  private strayed = false;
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
    private readonly board: Board,
    private readonly panel: Panel,
    private speed: Speed,
    private readonly host: PlaybackHost,
  ) {
    // The rows of a data set, replayed here, may feed sockets.
    this.timeline = new Timeline(withSocketSwitches(board).board, {
      nowMs: () => host.nowMs(),
      onNote: (note) => this.notes.add(note),
      onJump: () => this.notes.forgetHeld(),
    });
    this.nets = new Uint8Array(this.timeline.board.netCount);
    this.statesSent = new Uint16Array(panel.slotCount).fill(0xffff);
  }

  obey(command: Command): void {
    const { timeline } = this;
    const playing = this.clock !== undefined;
    if (command.type !== 'wantFrame' && command.type !== 'drift') this.hasNews = true;
    if (this.seeking && WAITING.has(command.type)) {
      this.waiting.push(command);
      return;
    }
    switch (command.type) {
      case 'wantFrame':
        this.frameWanted = true;
        break;
      case 'set':
      case 'toggle':
        this.work(command.control, command.type === 'set' ? command.on : undefined);
        break;
      case 'setMany':
        for (const { control, on } of command.controls) this.work(control, on);
        break;
      case 'reduceFlashing':
        this.reducesFlashing = command.on;
        break;
      case 'play':
        this.setOut(true);
        break;
      case 'pause':
        this.pause();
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
        if (this.seeking) this.seek(this.seeking.toTick + 1);
        else this.step();
        break;
      case 'stepBack':
        this.seek((this.seeking?.toTick ?? timeline.tick) - 1);
        break;
      case 'seek':
        this.seek(command.tick);
        break;
      case 'runUntil':
        this.setOut(false);
        this.search = new Search(timeline, command.condition);
        this.until = 'running';
        break;
      case 'replay':
        this.waiting = [];
        timeline.restart(command.moment);
        this.seek(command.moment.tick);
        if ('statePrint' in command.moment) this.expectedPrint = command.moment.statePrint;
        break;
      case 'reset':
        this.waiting = [];
        timeline.restart({ seed: timeline.seed, inputs: [] });
        this.setOut(playing);
        break;
    }
  }

  /** Runs the ticks that are due, for one slice at most. Returns the milliseconds until more are, if it is playing. */
  advance(): number | undefined {
    if (this.search) this.searchOn(this.search);
    if (this.seeking) this.seekOn(this.seeking);
    const { clock, host } = this;
    if (clock) this.runSlice(clock);
    if (clock) this.sendPulse(clock);
    const notes = this.notes.take();
    if (notes.length > 0) host.report({ type: 'notes', speed: this.speed, notes });
    if (this.frameWanted && this.hasNews) this.sendFrame();
    if (this.search || this.seeking) return 0;
    return this.clock && Math.max(0, this.clock.nextDueMs() - host.nowMs());
  }

  /** Without `on`, it is moved to its other position. */
  private work(control: number, on: boolean | undefined): void {
    const { component } = this.panel.controls[control]!;
    this.timeline.set(component, on ?? !this.timeline.simulator.positionOf(component));
    this.controlsMoved = true;
  }

  /** A seek ends paused anyway, so only one that has come to show its progress is cut short. */
  private pause(): void {
    this.callOffRunning();
    if (this.seeking && !this.seeking.isLong) return;
    this.setOut(false);
    this.obeyWaiting();
  }

  private callOffRunning(): void {
    this.waiting = this.waiting.filter(({ type }) => CONTROLLING.has(type));
  }

  private obeyWaiting(): void {
    for (const command of this.waiting.splice(0)) this.obey(command);
  }

  /** Ends a seek or a run until a condition holds. */
  private setOut(playing: boolean): void {
    this.seeking = undefined;
    this.search = undefined;
    this.until = undefined;
    this.expectedPrint = undefined;
    this.strayed = false;
    this.restartClock(playing);
  }

  private seek(tick: number): void {
    this.callOffRunning();
    this.setOut(false);
    const toTick = this.timeline.approach(tick);
    this.seeking = { fromTick: this.timeline.tick, toTick, isLong: false };
    this.seekStartMs = this.host.nowMs();
  }

  private seekOn(seeking: NonNullable<Frame['seeking']>): void {
    const { timeline, expectedPrint } = this;
    timeline.runFor(seeking.toTick, SLICE_MS);
    seeking.isLong = this.host.nowMs() - this.seekStartMs > LONG_SEEK_MS;
    this.hasNews = true;
    if (timeline.tick < seeking.toTick) return;
    this.seeking = undefined;
    this.strayed = expectedPrint !== undefined && expectedPrint !== printOfStates(timeline.simulator.netStates());
    this.obeyWaiting();
  }

  private searchOn(search: Search): void {
    const end = search.runFor(SLICE_MS);
    this.meter.record(this.timeline.tick, this.host.nowMs());
    this.hasNews = true;
    if (!end) return;
    this.seek(end.tick);
    this.until = end.outcome;
  }

  private runSlice(clock: TickClock): void {
    const { timeline } = this;
    const { tick } = timeline;
    const due = clock.ticksDue(this.host.nowMs());
    if (due === 0) return;
    timeline.runFor(tick + due, SLICE_MS);
    clock.count(timeline.tick - tick);
    this.meter.record(timeline.tick, this.host.nowMs());
    this.hasNews = true;
    if (timeline.tick === LAST_TICK) this.restartClock(false);
  }

  private sendPulse(clock: TickClock): void {
    const nowMs = this.host.nowMs();
    if (nowMs < this.pulseDueMs) return;
    this.pulseDueMs = nowMs + PULSE_MS;
    this.host.report({ type: 'pulse', speed: this.speed, tick: this.timeline.tick + clock.ticksOwed(nowMs) });
  }

  private step(): void {
    if (this.clock || this.until) this.setOut(false);
    this.notes.open(1, this.timeline.tick);
    this.timeline.runFor(this.timeline.tick + 1, SLICE_MS);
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
    this.notes.open(this.speed, this.timeline.tick);
    this.notes.restartHeld();
    this.pulseDueMs = 0;
  }

  private sendFrame(): void {
    const { seeking, until, strayed } = this;
    const { lastTick, seed, branch, simulator } = this.timeline;
    const { stoppedParts } = simulator;
    // The ticks on the way are not what was asked for.
    const states = seeking ? undefined : this.changedStates();
    this.frameWanted = false;
    this.hasNews = false;
    this.host.report({
      type: 'frame',
      tick: this.timeline.tick,
      lastTick,
      seed,
      branch,
      playing: (this.clock ?? this.search) !== undefined || seeking?.isLong === true,
      seeking,
      until,
      strayed,
      speed: this.speed,
      achievedTicksPerSecond: this.meter.ticksPerSecond,
      states,
      stopped: stoppedParts && { count: stoppedParts.length, first: stoppedParts.slice(0, MOST_STOPS_NAMED) },
    });
  }

  private changedStates(): Frame['states'] {
    const startMs = this.host.nowMs();
    const { simulator } = this.timeline;
    const readsNets = !(this.clock || this.search) || startMs >= this.netsDueMs;
    if (!readsNets && !this.controlsMoved) return undefined;
    if (readsNets) simulator.netStates(this.nets);
    const positions = Uint8Array.from(this.panel.controls, ({ component }) => +simulator.positionOf(component));
    const states = gatherStates(this.panel, this.nets.subarray(0, this.board.netCount), positions);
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
