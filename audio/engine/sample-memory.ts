import type { Sample } from '@/audio/samples/sample';
import { createKernel } from './kernel';
import { FIRST_SAMPLE, MAX_STEP, OVERRUN_FRAMES } from './layout';

const PAGE_BYTES = 65_536;
const MAX_BYTES = 2 ** 31;
/** The kernel's overrun must find memory after the last sample. */
const SLACK_FRAMES = (OVERRUN_FRAMES + 1) * MAX_STEP;

export interface StoredSample extends Omit<Sample, 'channels'> {
  /** The index of its first frame in `floats`. A second channel follows the first. */
  start: number;
  frames: number;
  channelCount: number;
}

/** The kernel and its memory, which holds every sample of one engine. */
export class SampleMemory {
  private readonly memory = new WebAssembly.Memory({ initial: Math.ceil((4 * FIRST_SAMPLE) / PAGE_BYTES) });
  private readonly samples = new Map<string, StoredSample>();
  private usedFloats = FIRST_SAMPLE;
  readonly kernel = createKernel(this.memory);
  floats = new Float32Array(this.memory.buffer);

  add(path: string, { channels, sampleRate, loop, endless }: Sample): void {
    const frames = channels[0]!.length;
    const start = this.usedFloats;
    const neededBytes = 4 * (start + frames * channels.length + SLACK_FRAMES);
    if (neededBytes > MAX_BYTES) throw new Error('The samples take more than 2 GB once they are decoded.');
    const missingBytes = neededBytes - this.memory.buffer.byteLength;
    if (missingBytes > 0) {
      this.memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
      this.floats = new Float32Array(this.memory.buffer);
    }
    for (const values of channels) {
      this.floats.set(values, this.usedFloats);
      this.usedFloats += frames;
    }
    this.samples.set(path, { start, frames, channelCount: channels.length, sampleRate, loop, endless });
  }

  get(path: string | undefined): StoredSample | undefined {
    return path === undefined ? undefined : this.samples.get(path);
  }
}
