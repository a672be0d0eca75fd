import type { Roles } from './cast';
import type { SoundingRegion } from './engine/engine';
import type { Listener } from './placement';
import type { Sample } from './samples/sample';
import type { Instrument } from './sfz/region';

export const PROCESSOR_NAME = 'backplane-sampler';

export type WorkletMessage =
  | { type: 'sample'; name: string; sample: Sample | undefined }
  | { type: 'parts'; parts: number[]; instrument: Instrument; prefix: string }
  | { type: 'events'; events: Float64Array }
  /** A board's notes will come through `port`. */
  | { type: 'conduct'; port: MessagePort; roles: Roles }
  | { type: 'listener'; listener: Listener | undefined }
  | { type: 'cancel' }
  | { type: 'sync' }
  | { type: 'dispose' };

/** The answer to `sync`: every earlier message has been handled, and `error` is the first that failed, if any. */
export interface SyncReply {
  type: 'synced';
  error?: string;
  sounding: SoundingRegion[];
}

export type WorkletReport = SyncReply | { type: 'wanted' | 'evicted'; names: string[] };
