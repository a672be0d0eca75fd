import { LOOP_MODE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { POSITION, STEP, WINDOW } from './layout';
import type { SampleMemory, StoredSample } from './sample-memory';

/** Where a voice is in its sample. All frames here are the sample's own, and ends are inclusive. */
export class Playhead {
  /** Sample frames for each output frame. */
  step = 1;
  private position = 0;
  private start = 0;
  private channelFrames = 0;
  private end = 0;
  private isLooping = false;
  private loopStart = 0;
  private loopEnd = 0;
  private leavesLoop = false;

  get hasEnded(): boolean {
    return !this.isLooping && this.position >= this.end + 1;
  }

  begin(sample: StoredSample, values: Float64Array, mayLoop: boolean): void {
    this.start = sample.start;
    this.channelFrames = sample.frames;
    this.position = Math.floor(values[SLOT.offset]!);
    this.end = Math.floor(Math.min(values[SLOT.end]!, sample.frames - 1));
    const loopStart = values[SLOT.loop_start]!;
    const loopEnd = values[SLOT.loop_end]!;
    this.loopStart = Math.floor(loopStart === UNSET ? (sample.loop?.start ?? 0) : loopStart);
    this.loopEnd = Math.floor(Math.min(this.end, loopEnd === UNSET ? (sample.loop?.end ?? this.end) : loopEnd));
    const mode = values[SLOT.loop_mode]!;
    const wantsLoop = mode === UNSET ? sample.loop !== undefined : mode >= LOOP_MODE.loop_continuous;
    const hasLoop = this.loopStart < this.loopEnd && this.position <= this.loopEnd;
    this.isLooping = hasLoop && (sample.endless === true || (mayLoop && wantsLoop));
    this.leavesLoop = mode === LOOP_MODE.loop_sustain && !sample.endless;
  }

  release(): void {
    if (!this.isLooping || !this.leavesLoop) return;
    this.isLooping = false;
    if (this.position >= this.loopEnd + 1) this.position -= this.loopEnd + 1 - this.loopStart;
  }

  /** Resamples the next frames of one channel into SCRATCH. */
  read({ floats, kernel }: SampleMemory, channel: number, frames: number): void {
    const whole = Math.floor(this.position);
    const first = whole - 1;
    // Two neighbours ahead, and one more in case the kernel's 32-bit position rounds up.
    const last = Math.floor(this.position + (frames - 1) * this.step) + 3;
    const channelStart = this.start + channel * this.channelFrames;
    const isStraight = first >= 0 && last <= (this.isLooping ? this.loopEnd : this.end);
    if (!isStraight) this.fillWindow(floats, channelStart, first, last - first + 1);
    floats[POSITION] = this.position - whole;
    floats[STEP] = this.step;
    kernel.resample(4 * (isStraight ? channelStart + first : WINDOW), 4 * frames);
  }

  advance(frames: number): void {
    this.position += frames * this.step;
    // It wraps one frame late, so that the neighbour behind it is always the frame that was really played.
    const past = this.position - (this.loopEnd + 2);
    if (this.isLooping && past >= 0) this.position = this.loopStart + 1 + (past % (this.loopEnd + 1 - this.loopStart));
  }

  /** Lays out `count` frames in the order in which they play: the loop unrolled, and silence around the sample. */
  private fillWindow(floats: Float32Array, channelStart: number, first: number, count: number): void {
    const edge = this.isLooping ? this.loopEnd : this.end;
    let frame = first;
    let filled = 0;
    if (frame < 0) {
      floats[WINDOW + filled++] = 0;
      frame = 0;
    }
    while (filled < count && (frame <= edge || this.isLooping)) {
      if (frame > edge) frame = this.loopStart;
      const run = Math.min(count - filled, edge + 1 - frame);
      floats.copyWithin(WINDOW + filled, channelStart + frame, channelStart + frame + run);
      filled += run;
      frame += run;
    }
    floats.fill(0, WINDOW + filled, WINDOW + count);
  }
}
