import type { Binding } from '@/circuit/mods/bind-scripts';
import type { Floor } from '@/circuit/open/world-settings';
import type { Condition } from '@/circuit/probes/condition';
import type { BoardPrints } from '@/circuit/replay/fingerprints';
import type { CheckedMoment, Moment } from '@/circuit/replay/moment';
import type { Replay } from '@/circuit/replay/replay-text';
import type { Trace, TraceRange } from '@/circuit/replay/trace';
import type { PegAddress } from '@/circuit/signals/peg-address';
import type { StoppedPart } from '@/circuit/sim/scripted-parts';
import type { NoteEvent } from '@/circuit/sim/simulator';
import type { Chunk } from '@/circuit/view/boxes';
import type { Subject } from '@/circuit/view/pick';
import type { Scenery } from '@/circuit/view/scenery';
import type { Inspection } from './inspector';
import type { Panel } from './panel';
import type { Questions } from './questions';
import type { Speed } from './tick-clock';

export type Command =
  | { type: 'play' | 'pause' | 'step' | 'stepBack' | 'reset' }
  /** Pauses on a tick, past or future. */
  | { type: 'seek'; tick: number }
  /** Runs at full speed, and pauses on the first later tick in which the condition holds. */
  | { type: 'runUntil'; condition: Condition }
  /** Forgets what has happened, runs these inputs from the save, and pauses on that tick. */
  | { type: 'replay'; moment: Moment | CheckedMoment }
  | { type: 'speed'; speed: Speed }
  /** `control` is an index into `Panel.controls`. */
  | { type: 'set'; control: number; on: boolean }
  | { type: 'toggle'; control: number }
  /** All in the same tick. */
  | { type: 'setMany'; controls: { control: number; on: boolean }[] }
  /** Notes are sent only while someone listens. */
  | { type: 'listen'; on: boolean }
  /** The speakers' answer to a pulse: how far the tick clock is ahead of theirs. */
  | { type: 'drift'; aheadMs: number }
  | { type: 'reduceFlashing'; on: boolean }
  /** Asks for one frame, which comes as soon as there is something new. A hidden tab asks for none. */
  | { type: 'wantFrame' };

export interface Frame {
  type: 'frame';
  tick: number;
  /** The furthest tick that has been run. It is ahead of `tick` after a step back. */
  lastTick: number;
  seed: number;
  /** Goes up whenever ticks that had been run are forgotten, so that traces read before are out of date. */
  branch: number;
  /** Also in a long seek, or a run until a condition holds, both of which a pause ends. */
  playing: boolean;
  seeking?: { fromTick: number; toTick: number; isLong: boolean };
  /** A replay has reached its tick in another state than it was made in. */
  strayed?: boolean;
  /** How the last run until a condition stands. `never`: the board has come to rest without it. */
  until?: 'running' | 'held' | 'never';
  speed: Speed;
  achievedTicksPerSecond: number | undefined;
  /** Left out when they are as in the frame before. `Panel` gives their layout. */
  states: Uint16Array<ArrayBuffer> | undefined;
  /** Scripted parts that have stopped. */
  stopped?: { count: number; first: StoppedPart[] };
}

/** These go to the speakers' port, never to the page. */
export type SoundReport =
  /** Notes in tick order, from a board that runs at `speed`. */
  | { type: 'notes'; speed: Speed; notes: NoteEvent[] }
  /** Where the clock is now, which may be between two ticks. */
  | { type: 'pulse'; speed: Speed; tick: number }
  /** Notes that began in a single step, and so have no length of their own. */
  | { type: 'audition'; notes: NoteEvent[] }
  /** Ticks no longer follow on from those before: whatever sounds or is scheduled must stop. */
  | { type: 'silence' };

export type LoadStage = 'reading' | 'building' | 'starting';

export interface Loaded {
  type: 'loaded';
  title: string;
  /** What was ignored in the files. */
  warnings: string[];
  speed: Speed;
  floor: Floor | undefined;
  scenery: Scenery;
  panel: Panel;
  /** How many of each mod part that has no script are placed. */
  unknownParts: [typeId: string, count: number][];
  /** Those that its mod parts run. */
  bindings: Binding[];
  /** Of a replay among the files, if asked for. */
  replayText?: string;
}

export interface Load {
  type: 'load';
  files: { path: string; file: Blob }[];
  /** In place of the board's own. */
  speed?: Speed;
  bindings?: Binding[];
  /** A replay among the files is reported, and its scripts are used in place of `bindings`. */
  playsReplay?: boolean;
}

/** What the worker answers. A trace or a change is undefined if the probes or the past changed while it was sought. */
export interface Requests extends Questions {
  /** Records these groups of pegs from now on, and gives their nets. A group with a peg that the board lacks has none. */
  probe(groups: PegAddress[][]): (number[] | undefined)[];
  /** One row for each group. */
  trace(range: TraceRange): Trace | undefined;
  /** The nearest tick after or before this one in which one of those groups changed. */
  change(input: { rows: number[]; tick: number; direction: 1 | -1 }): number | undefined;
  /** A zip of the board with this replay and its scripts. Undefined if the replay is too long. */
  pack(replay: Replay): Uint8Array<ArrayBuffer> | undefined;
  prints(input: undefined): BoardPrints;
  /** Undefined once so many inputs have been made that the first are forgotten. */
  moment(input: undefined): CheckedMoment | undefined;
}

export type ToWorker =
  | { type: 'ask'; id: number; name: keyof Requests; input: unknown }
  | Command
  | Load
  | { type: 'speakers'; port: MessagePort }
  | { type: 'inspect'; subject: Subject }
  | { type: 'wantPegs'; components: Uint32Array };

export type FromWorker =
  | { type: 'answer'; id: number; answer?: unknown; error?: string }
  | Frame
  | Loaded
  | { type: 'stage'; stage: LoadStage }
  | { type: 'badFile'; message: string }
  | { type: 'inspection'; inspection: Inspection }
  | { type: 'pegs'; chunks: Chunk[] }
  /** Sent every HEARTBEAT_MS: a worker that the browser has ended says nothing of it. */
  | { type: 'alive' };

export const HEARTBEAT_MS = 1000;
