import type { Binding } from '@/circuit/mods/bind-scripts';
import type { Floor } from '@/circuit/open/world-settings';
import type { StoppedPart } from '@/circuit/sim/scripted-parts';
import type { NoteEvent } from '@/circuit/sim/simulator';
import type { Chunk } from '@/circuit/view/boxes';
import type { Subject } from '@/circuit/view/pick';
import type { Scenery } from '@/circuit/view/scenery';
import type { Inspection } from './inspector';
import type { Panel } from './panel';
import type { Speed } from './tick-clock';

export type Command =
  | { type: 'play' | 'pause' | 'step' | 'reset' }
  | { type: 'speed'; speed: Speed }
  /** `control` is an index into `Panel.controls`. */
  | { type: 'set'; control: number; on: boolean }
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
  playing: boolean;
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
}

export interface Load {
  type: 'load';
  files: { path: string; file: Blob }[];
  /** In place of the board's own. */
  speed?: Speed;
  bindings?: Binding[];
}

export type ToWorker =
  | Command
  | Load
  | { type: 'speakers'; port: MessagePort }
  | { type: 'inspect'; subject: Subject }
  | { type: 'wantPegs'; components: Uint32Array };

export type FromWorker =
  | Frame
  | Loaded
  | { type: 'stage'; stage: LoadStage }
  | { type: 'badFile'; message: string }
  | { type: 'inspection'; inspection: Inspection }
  | { type: 'pegs'; chunks: Chunk[] }
  /** Sent every HEARTBEAT_MS: a worker that the browser has ended says nothing of it. */
  | { type: 'alive' };

export const HEARTBEAT_MS = 1000;
