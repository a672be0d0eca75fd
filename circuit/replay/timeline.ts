import { type Board, isControl, partOf } from '@/circuit/parts/board';
import type { Checkpoint } from '@/circuit/sim/checkpoint';
import { type NoteEvent, Simulator } from '@/circuit/sim/simulator';
import { Checkpoints } from './checkpoints';
import { LAST_TICK, MOST_INPUTS, type Moment } from './moment';
import { countMovesUpTo, type History, type Move, Playhead } from './playhead';
import { Recording } from './recording';

/** What remembering a run may take, however long it is. */
export const LIMITS = {
  mostCheckpoints: 2048,
  checkpointBytes: 128 * 2 ** 20,
  mostInputs: MOST_INPUTS,
  logBytes: 32 * 2 ** 20,
  mostSpans: 8192,
};

export interface TimelineOptions {
  nowMs(): number;
  onNote?(note: NoteEvent): void;
  /** Time is about to jump. Notes that are sounding get no note-off, and those that sound afterwards begin anew. */
  onJump?(): void;
  /** Controls that stand otherwise than in the save, from tick 0 on. */
  atLoad?: { component: number; on: boolean }[];
  limits?: typeof LIMITS;
}

/** A board's run, in which any tick can be gone back to: by the checkpoint before it, and the moves made since. */
export class Timeline {
  readonly simulator: Simulator;
  readonly history: History;
  readonly recording: Recording;
  /** The furthest tick that has been run. */
  lastTick = 0;
  /** Goes up whenever ticks that had been run are forgotten. */
  branch = 0;
  private readonly limits: typeof LIMITS;
  private readonly saved: Checkpoint;
  private readonly playhead: Playhead;

  constructor(
    readonly board: Board,
    private readonly options: TimelineOptions,
  ) {
    this.limits = options.limits ?? LIMITS;
    this.simulator = new Simulator(board, { onNote: options.onNote });
    if (options.atLoad?.length) this.simulator.reset(options.atLoad);
    this.saved = this.simulator.checkpoint();
    this.history = { moves: [], checkpoints: new Checkpoints(this.saved, this.limits) };
    this.playhead = new Playhead(this.simulator, this.history, options.nowMs);
    this.recording = new Recording(this.simulator, this.history, this.limits, options.nowMs);
  }

  get tick(): number {
    return this.simulator.tick;
  }

  /** 0, until the moves have become too many. */
  get firstTick(): number {
    return this.history.checkpoints.first.tick;
  }

  get seed(): number {
    return this.history.checkpoints.first.seed;
  }

  /** Nothing more will happen, unless a control is worked. */
  get isOver(): boolean {
    return this.simulator.isSettled && (this.history.moves.at(-1)?.tick ?? 0) <= this.tick;
  }

  /** What leads to this tick, and on from it. */
  get moment(): Moment | undefined {
    if (this.firstTick > 0) return undefined;
    const { address } = this.board.save.components;
    const inputs = this.history.moves.map(({ tick, component, on }) => ({ tick, address: address[component]!, on }));
    return { seed: this.seed, inputs, tick: this.tick };
  }

  /** Runs up to a tick, or until the run `isOver`, but for no more than about this long. */
  runFor(goal: number | 'rest', mostMs: number): void {
    this.playhead.runFor(goal, mostMs);
    this.lastTick = Math.max(this.lastTick, this.tick);
    this.recording.trim();
  }

  /** Jumps as close to a tick as it can without passing it. Returns the nearest tick that there is, to be run up to. */
  approach(tick: number): number {
    const target = Math.max(this.firstTick, Math.min(LAST_TICK, Math.floor(tick) || 0));
    const checkpoint = this.playhead.shortcutTo(target);
    if (checkpoint) this.jumpTo(checkpoint);
    return target;
  }

  /** Works a control. What was to come is forgotten, but for the end of a press under way. The quickest press of a button lasts for one tick. */
  set(component: number, on: boolean): void {
    const { simulator, tick, history } = this;
    const isQuick = this.isJustPressed(component);
    if (on === simulator.positionOf(component) && !isQuick) return;
    const seen = new Set([component]);
    const releases = history.moves
      .splice(countMovesUpTo(history.moves, tick))
      .filter((move) => !seen.has(move.component) && seen.add(move.component) && !move.on)
      .filter((move) => this.isButton(move.component));
    this.forgetFuture();
    if (!isQuick) {
      history.moves.push({ tick, component, on });
      simulator.set(component, on);
    } else if (!on) releases.unshift({ tick: tick + 1, component, on });
    if (history.moves.length > this.limits.mostInputs) this.beginAt(simulator.checkpoint(), []);
    history.moves.push(...releases);
  }

  /** Forgets everything, and goes back to the save. Inputs for parts that are no controls are left out. */
  restart({ seed, inputs }: Omit<Moment, 'tick'>): void {
    const controls = new Map<number, number>();
    this.board.save.components.address.forEach((address, component) => {
      if (inputs.length > 0 && isControl(partOf(this.board, component))) controls.set(address, component);
    });
    const moves = inputs
      .filter(({ address }) => controls.has(address))
      .map(({ tick, address, on }) => ({ tick, component: controls.get(address)!, on }))
      .sort((a, b) => a.tick - b.tick);
    this.beginAt({ ...this.saved, seed }, moves);
    this.jumpTo(this.history.checkpoints.first);
    this.lastTick = 0;
    this.branch++;
    this.recording.forgetAfter(-1);
  }

  private isButton(component: number): boolean {
    return partOf(this.board, component).behaviour === 'button';
  }

  private isJustPressed(component: number): boolean {
    if (!this.isButton(component)) return false;
    const { moves } = this.history;
    const ofThisTick = moves.slice(countMovesUpTo(moves, this.tick - 1), countMovesUpTo(moves, this.tick));
    return ofThisTick.findLast((move) => move.component === component)?.on === true;
  }

  private forgetFuture(): void {
    if (this.lastTick > this.tick) this.branch++;
    this.lastTick = this.tick;
    this.history.checkpoints.forgetAfter(this.tick);
    this.recording.forgetAfter(this.tick);
  }

  private beginAt(checkpoint: Checkpoint, moves: Move[]): void {
    this.history.moves = moves;
    this.history.checkpoints = new Checkpoints(checkpoint, this.limits);
  }

  private jumpTo(checkpoint: Checkpoint): void {
    this.options.onJump?.();
    this.playhead.jumpTo(checkpoint);
  }
}
