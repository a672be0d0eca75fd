import type { StoppedPart } from './scripted-parts';

export interface ScriptedState {
  /** The pegs and registers of every part. */
  memory: Uint8Array;
  /** For each part, whether it runs in the next tick. */
  due: Uint8Array;
  stops: StoppedPart[];
}

export interface HostState {
  seed: number;
  /** One for each of `Wiring.hostOutputs`. */
  outputs: Uint8Array;
  /** Of each Delayer. */
  ticksLeft: Uint32Array;
  /** Controls that have been set since the tick. */
  settings: [net: number, on: number][];
  scripted: ScriptedState | undefined;
}

/** All that a simulator needs to go on from a tick: about one bit a gate, from which the rest is worked out again. */
export interface Checkpoint extends HostState {
  tick: number;
  lanes: Uint16Array;
}

const arraysOf = ({ lanes, outputs, ticksLeft, scripted }: Checkpoint) =>
  scripted ? [lanes, outputs, ticksLeft, scripted.due, scripted.memory] : [lanes, outputs, ticksLeft];

/** What an engine spends on a typed array besides its contents, roughly. */
const ARRAY_BYTES = 200;

export const bytesOfCheckpoint = (checkpoint: Checkpoint) =>
  arraysOf(checkpoint).reduce((bytes, array) => bytes + array.byteLength + ARRAY_BYTES, 0) +
  8 * (checkpoint.scripted?.stops.length ?? 0);

/** Whether two checkpoints of one board differ only in their tick. What Oracles answer still depends on that. */
export function isSameState(a: Checkpoint, b: Checkpoint): boolean {
  const others = arraysOf(b);
  return (
    a.settings.join() === b.settings.join() &&
    arraysOf(a).every((array, which) => array.every((value, index) => value === others[which]![index]))
  );
}
