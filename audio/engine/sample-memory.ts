import type { Sample } from '@/audio/samples/sample';
import { createKernel } from './kernel';
import { FIRST_SAMPLE, MAX_STEP, OVERRUN_FRAMES } from './layout';

const PAGE_BYTES = 65_536;
const MAX_BYTES = 2 ** 31;
/** The kernel's overrun must find memory after the last sample. */
const SLACK_FRAMES = (OVERRUN_FRAMES + 1) * MAX_STEP;

const ABSENT = 0;
/** A voice waits for it, and the loader has not been told yet. */
const WANTED = 1;
const REQUESTED = 2;
export const READY = 3;
export const FAILED = 4;

/** A sample that some region names, whether or not its frames are in memory. */
export class StoredSample {
  state = ABSENT;
  /** The index of its first frame in `floats`. A second channel follows the first. */
  start = 0;
  frames = 0;
  channelCount = 0;
  sampleRate = 0;
  loop: Sample['loop'];
  endless = false;
  /** On the memory's clock, which counts loads. */
  lastUse = 0;

  constructor(readonly name: string) {}
}

/** What an engine needs: sounding samples stay, and those of scheduled notes go last. */
export interface SamplesInUse {
  sounding: Set<StoredSample>;
  scheduled: Set<StoredSample>;
}

/** The kernel and its memory, which is also the cache of one engine's samples. */
export class SampleMemory {
  private readonly memory = new WebAssembly.Memory({ initial: Math.ceil((4 * FIRST_SAMPLE) / PAGE_BYTES) });
  private readonly samples = new Map<string, StoredSample>();
  /** The free stretches of `floats`, in order. The last one has no end. */
  private readonly gaps = [{ start: FIRST_SAMPLE, end: Number.POSITIVE_INFINITY }];
  readonly kernel = createKernel(this.memory);
  floats = new Float32Array(this.memory.buffer);
  hasWanted = false;
  private clock = 0;

  constructor(private readonly limitBytes: number) {}

  private get bytes(): number {
    return this.memory.buffer.byteLength;
  }

  named(name: string): StoredSample {
    if (!this.samples.has(name)) this.samples.set(name, new StoredSample(name));
    return this.samples.get(name)!;
  }

  /** Notes that a voice is about to play the sample. */
  use(sample: StoredSample): void {
    sample.lastUse = this.clock;
    if (sample.state !== ABSENT) return;
    sample.state = WANTED;
    this.hasWanted = true;
  }

  takeWanted(): string[] {
    const wanted = [...this.samples.values()].filter(({ state }) => state === WANTED);
    for (const sample of wanted) sample.state = REQUESTED;
    this.hasWanted = false;
    return wanted.map(({ name }) => name);
  }

  /** Gives the names of the samples that made way for it. */
  add(name: string, decoded: Sample | undefined, findInUse: () => SamplesInUse): string[] {
    const sample = this.named(name);
    if (sample.state === READY) return [];
    sample.state = FAILED;
    if (!decoded) return [];
    const { channels, sampleRate, loop, endless = false } = decoded;
    const frames = channels[0]!.length;
    const evicted = this.makeRoom(frames * channels.length, findInUse);
    const start = this.allocate(frames * channels.length);
    for (const [channel, values] of channels.entries()) this.floats.set(values, start + channel * frames);
    Object.assign(sample, { state: READY, start, frames, channelCount: channels.length, sampleRate, loop, endless });
    sample.lastUse = this.clock + 1;
    this.clock += 2;
    return evicted;
  }

  private gapFor(size: number) {
    return this.gaps.find(({ start, end }) => end - start >= size)!;
  }

  /** Evicts the samples unused for longest. When all that is left is sounding, the limit gives way instead. */
  private makeRoom(size: number, findInUse: () => SamplesInUse): string[] {
    const fits = () => 4 * (this.gapFor(size).start + size - FIRST_SAMPLE) <= this.limitBytes;
    if (fits()) return [];
    const { sounding, scheduled } = findInUse();
    const idle = [...this.samples.values()]
      .filter((sample) => sample.state === READY && !sounding.has(sample))
      .sort((a, b) => Number(scheduled.has(a)) - Number(scheduled.has(b)) || a.lastUse - b.lastUse);
    const evicted: string[] = [];
    for (const sample of idle) {
      if (fits()) break;
      this.free(sample);
      evicted.push(sample.name);
    }
    return evicted;
  }

  private allocate(size: number): number {
    const gap = this.gapFor(size);
    const neededBytes = 4 * (gap.start + size + SLACK_FRAMES);
    if (neededBytes > MAX_BYTES) throw new Error('The samples take more than 2 GB once they are decoded.');
    if (neededBytes > this.bytes) {
      this.memory.grow(Math.ceil((neededBytes - this.bytes) / PAGE_BYTES));
      this.floats = new Float32Array(this.memory.buffer);
    }
    gap.start += size;
    return gap.start - size;
  }

  private free(sample: StoredSample): void {
    sample.state = ABSENT;
    const { gaps } = this;
    const freed = { start: sample.start, end: sample.start + sample.frames * sample.channelCount };
    let at = gaps.findIndex(({ start }) => start >= freed.end);
    while (gaps[at]?.start === freed.end) freed.end = gaps.splice(at, 1)[0]!.end;
    while (gaps[at - 1]?.end === freed.start) freed.start = gaps.splice(--at, 1)[0]!.start;
    gaps.splice(at, 0, freed);
  }
}
