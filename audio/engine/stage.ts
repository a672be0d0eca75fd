import { Random } from '@/audio/random';
import { Placements } from './placements';
import { SampleMemory } from './sample-memory';
import { VoicePool } from './voice-pool';

/** What the parts and voices of one engine share. */
export class Stage {
  readonly memory: SampleMemory;
  readonly random = new Random();
  readonly placements = new Placements();
  readonly pool: VoicePool;
  /** The first frame of the block being rendered. */
  frame = Number.NaN;

  constructor(
    readonly sampleRate: number,
    memoryLimitBytes: number,
  ) {
    this.memory = new SampleMemory(memoryLimitBytes);
    this.pool = new VoicePool(this);
  }
}
