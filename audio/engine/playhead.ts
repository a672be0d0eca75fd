import { DIRECTION, LOOP_MODE, LOOP_TYPE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { POSITION, STEP, WINDOW } from './layout';
import type { SampleMemory, StoredSample } from './sample-memory';

/**
 * Where a voice is in its sample. Frames are the sample's own, and ends are inclusive. A reversed sample counts its
 * frames back from its end, and an alternating loop counts its way back as more frames, so only the copying knows.
 */
export class Playhead {
  /** Sample frames for each output frame. */
  step = 1;
  private position = 0;
  private start = 0;
  private channelFrames = 0;
  private end = 0;
  private isReversed = false;
  /** How many more times it goes back to the loop's start. It may be infinite. */
  private wrapsLeft = 0;
  private loopStart = 0;
  private loopEnd = 0;
  private crossfadeFrames = 0;
  /** An alternating loop turns at this frame, and `returnFrames` later is at its start again. */
  private turn = 0;
  private returnFrames = 0;
  private leavesLoop = false;

  get hasEnded(): boolean {
    return this.wrapsLeft === 0 && this.position >= this.end + 1;
  }

  begin(sample: StoredSample, values: Float64Array, mayLoop: boolean): void {
    const { loop, endless } = sample;
    this.start = sample.start;
    this.channelFrames = sample.frames;
    this.position = endless ? Math.floor(values[SLOT.offset]!) % sample.frames : Math.floor(values[SLOT.offset]!);
    const end = Math.min(values[SLOT.end]!, sample.frames - 1) | 0;
    this.end = end;
    this.isReversed = values[SLOT.direction] === DIRECTION.reverse;
    const writtenStart = values[SLOT.loop_start]!;
    const writtenEnd = values[SLOT.loop_end]!;
    const first = Math.min(end, writtenStart === UNSET ? (loop ? loop.start : 0) : writtenStart) | 0;
    const last = Math.min(end, writtenEnd === UNSET ? (loop ? loop.end : end) : writtenEnd) | 0;
    this.loopStart = this.isReversed ? end - last : first;
    this.loopEnd = this.isReversed ? end - first : last;

    const mode = values[SLOT.loop_mode]!;
    const wantsLoop = mode === UNSET ? loop !== undefined : mode >= LOOP_MODE.loop_continuous;
    this.wrapsLeft = 0;
    if (endless) this.wrapsLeft = Number.POSITIVE_INFINITY;
    else if (values[SLOT.count]! >= 2) {
      this.wrapsLeft = Math.floor(values[SLOT.count]!) - 1;
      this.loopStart = Math.min(end, this.position) | 0;
      this.loopEnd = end;
    } else if (mayLoop && wantsLoop) {
      this.wrapsLeft = values[SLOT.loop_count]! >= 1 ? Math.floor(values[SLOT.loop_count]!) : Number.POSITIVE_INFINITY;
    }
    if (this.loopStart >= this.loopEnd || this.position > this.loopEnd) this.wrapsLeft = 0;
    this.leavesLoop = mode === LOOP_MODE.loop_sustain && !endless;
    // The loop's end fades into what comes before its start, so there must be that much.
    const crossfade = values[SLOT.loop_crossfade]! * sample.sampleRate;
    this.crossfadeFrames = Math.max(0, Math.min(crossfade, this.loopStart, this.loopEnd - this.loopStart)) | 0;
    this.turn = end;
    this.returnFrames = 0;
    if (this.wrapsLeft > 0 && values[SLOT.loop_type] === LOOP_TYPE.alternate) {
      this.turn = this.loopEnd;
      this.returnFrames = this.loopEnd - this.loopStart;
      this.loopEnd += this.returnFrames - 1;
      this.end += 2 * this.returnFrames;
      this.crossfadeFrames = 0;
    }
  }

  release(): void {
    if (this.wrapsLeft === 0 || !this.leavesLoop) return;
    // A crossfade that has begun leads to the loop's start.
    this.wrapsLeft = this.position >= this.loopEnd + 1 - this.crossfadeFrames ? 1 : 0;
  }

  /** Resamples the next frames of one channel into SCRATCH. */
  read({ floats, kernel }: SampleMemory, channel: number, frames: number): void {
    const whole = Math.floor(this.position);
    const first = (whole | 0) - 1;
    // Two neighbours ahead, and one more in case the kernel's 32-bit position rounds up.
    const last = ((this.position + (frames - 1) * this.step) | 0) + 3;
    const channelStart = this.start + channel * this.channelFrames;
    const edge = this.wrapsLeft > 0 ? this.loopEnd - this.crossfadeFrames : this.end;
    const isStraight = first >= 0 && last <= edge && last <= this.turn && !this.isReversed;
    if (!isStraight) this.fillWindow(floats, channelStart, first, last - first + 1);
    floats[POSITION] = this.position - whole;
    floats[STEP] = this.step;
    kernel.resample(4 * (isStraight ? channelStart + first : WINDOW), 4 * frames);
  }

  advance(frames: number): void {
    this.position += frames * this.step;
    // It wraps one frame late, so that the neighbour behind it is always the frame that was really played.
    const past = this.position - (this.loopEnd + 2);
    if (this.wrapsLeft === 0 || past < 0) return;
    const length = this.loopEnd + 1 - this.loopStart;
    const wraps = Math.min(this.wrapsLeft, Math.floor(past / length) + 1);
    this.position -= wraps * length;
    this.wrapsLeft -= wraps;
  }

  /** Lays out `count` frames in the order in which they play: the loop unrolled, and silence around the sample. */
  private fillWindow(floats: Float32Array, channelStart: number, first: number, count: number): void {
    let wraps = Math.min(count + 1, this.wrapsLeft) | 0;
    let frame = first;
    let filled = 0;
    if (frame < 0) {
      floats[WINDOW + filled++] = 0;
      frame = 0;
    }
    for (; filled < count && wraps >= 0; wraps--) {
      const run = Math.max(0, Math.min(count - filled, (wraps > 0 ? this.loopEnd : this.end) + 1 - frame));
      if (this.isReversed || this.returnFrames > 0 || (wraps > 0 && this.crossfadeFrames > 0)) {
        this.copyByFrame(floats, channelStart, frame, WINDOW + filled, run, wraps > 0);
      } else floats.copyWithin(WINDOW + filled, channelStart + frame, channelStart + frame + run);
      filled += run;
      frame = this.loopStart;
    }
    floats.fill(0, WINDOW + filled, WINDOW + count);
  }

  private copyByFrame(
    floats: Float32Array,
    channelStart: number,
    from: number,
    to: number,
    count: number,
    willWrap: boolean,
  ) {
    const { loopEnd, crossfadeFrames, turn, returnFrames } = this;
    const origin = this.isReversed ? channelStart + this.end - 2 * returnFrames : channelStart;
    const direction = this.isReversed ? -1 : 1;
    for (let index = 0; index < count; index++) {
      const frame = from + index - 2 * Math.min(returnFrames, Math.max(0, from + index - turn));
      let value = floats[origin + direction * frame]!;
      if (willWrap && frame > loopEnd - crossfadeFrames) {
        const share = (1 + Math.cos((Math.PI * (loopEnd - frame)) / crossfadeFrames)) / 2;
        value += share * (floats[origin + direction * (frame - (loopEnd + 1 - this.loopStart))]! - value);
      }
      floats[to + index] = value;
    }
  }
}
