import type { Roles } from './conductor';
import type { Sample } from './samples/sample';
import type { Instrument } from './sfz/region';

export const PROCESSOR_NAME = 'backplane-sampler';

export type WorkletMessage =
  | { type: 'sample'; path: string; sample: Sample }
  | { type: 'part'; part: number; instrument: Instrument }
  | { type: 'events'; events: Float64Array }
  /** A board's notes will come through `port`. */
  | { type: 'conduct'; port: MessagePort; roles: Roles }
  | { type: 'cancel' }
  | { type: 'sync' }
  | { type: 'dispose' };

/** The answer to `sync`: every earlier message has been handled, and this is the first that failed, if any. */
export interface SyncReply {
  error?: string;
}
