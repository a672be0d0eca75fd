import {
  ENVELOPE,
  ENVELOPE_FACTOR,
  ENVELOPE_INCREMENT,
  GAIN_SLOPES,
  GAINS,
  LEFT_BUS,
  POSITION,
  RIGHT_BUS,
  SCRATCH,
  STEP,
} from './layout';
import { type Code, compile, type FunctionBuilder, f32x4, I32, i32, V128 } from './wasm';

/** The two inner loops, in WebAssembly SIMD over the memory of layout.ts. Arguments count bytes. */
export interface Kernel {
  /** Fills SCRATCH. Frame n lies between the second and third of the four values at source + POSITION + n * STEP. */
  resample(source: number, length: number): void;
  /** Adds SCRATCH, times the envelope and each side's gain, to both buses from `offset` on. */
  mix(offset: number, length: number): void;
}

const { add, sub, mul, constant, shuffle, load, store } = f32x4;
const address = (index: number) => i32.constant(4 * index);
const argument = (index: number) => f32x4.loadSplat(address(index));

/** Runs `body` for every four frames, with their byte offset and their four frame numbers. */
function forEachFour(fn: FunctionBuilder, length: Code, body: (at: Code, frames: Code) => void): void {
  const at = fn.local(I32, i32.constant(0));
  const frames = fn.local(V128, constant(0, 1, 2, 3));
  fn.doWhile(
    () => {
      body(at, frames);
      fn.set(frames, add(frames, constant(4)));
      fn.set(at, i32.add(at, i32.constant(16)));
    },
    i32.isBelow(at, length),
  );
}

// A whole number added to 2^21 has four times itself in the low bits of its float: a byte offset, with no conversion.
const OFFSET_BIAS = 2 ** 21;
const OFFSET_BIAS_BITS = 0x4a00_0000;

function resample(fn: FunctionBuilder): void {
  const source = fn.parameter(I32);
  const length = fn.parameter(I32);
  const vector = (value: Code) => fn.local(V128, value);
  const base = fn.local(I32, i32.add(source, i32.constant(-OFFSET_BIAS_BITS)));
  const start = vector(argument(POSITION));
  const step = vector(argument(STEP));
  forEachFour(fn, length, (at, frames) => {
    const position = vector(add(start, mul(frames, step)));
    const whole = vector(f32x4.floor(position));
    const t = vector(sub(position, whole));
    const offsets = vector(add(whole, constant(OFFSET_BIAS)));
    // One load fetches a frame's four neighbours. Transposed, each vector holds one neighbour of all four frames.
    const [a, b, c, d] = [0, 1, 2, 3].map((lane) => vector(load(i32.add(base, i32.lane(offsets, lane)))));
    const interleave = (first: Code, second: Code, lane: number) =>
      vector(shuffle(first, second, [lane, lane + 4, lane + 1, lane + 5]));
    const [before, from, to, after] = [0, 2].flatMap((lane) => {
      const front = interleave(a!, b!, lane);
      const back = interleave(c!, d!, lane);
      return [vector(shuffle(front, back, [0, 1, 4, 5])), vector(shuffle(front, back, [2, 3, 6, 7]))];
    }) as [Code, Code, Code, Code];
    // The Catmull-Rom cubic: from + t * (slope + t * (square + t * cube)).
    const slope = vector(mul(constant(0.5), sub(to, before)));
    const rise = vector(sub(to, from));
    const bend = vector(sub(rise, slope));
    const cube = vector(sub(sub(mul(constant(0.5), sub(after, from)), rise), bend));
    const value = add(from, mul(t, add(slope, mul(t, add(sub(bend, cube), mul(t, cube))))));
    fn.run(store(i32.add(address(SCRATCH), at), value));
  });
}

function mix(fn: FunctionBuilder): void {
  const offset = fn.parameter(I32);
  const length = fn.parameter(I32);
  const envelope = fn.local(V128, load(address(ENVELOPE)));
  const factor = fn.local(V128, argument(ENVELOPE_FACTOR));
  const increment = fn.local(V128, argument(ENVELOPE_INCREMENT));
  const sides = [LEFT_BUS, RIGHT_BUS].map((bus, side) => ({
    bus: fn.local(I32, i32.add(address(bus), offset)),
    gain: fn.local(V128, argument(GAINS + side)),
    slope: fn.local(V128, argument(GAIN_SLOPES + side)),
  }));
  forEachFour(fn, length, (at, frames) => {
    const value = fn.local(V128, mul(load(i32.add(address(SCRATCH), at)), envelope));
    for (const { bus, gain, slope } of sides) {
      const target = fn.local(I32, i32.add(bus, at));
      fn.run(store(target, add(load(target), mul(value, add(gain, mul(slope, frames))))));
    }
    fn.set(envelope, add(mul(envelope, factor), increment));
  });
}

let compiled: WebAssembly.Module | undefined;

export function createKernel(memory: WebAssembly.Memory): Kernel {
  compiled ??= compile({ resample, mix });
  return new WebAssembly.Instance(compiled, { host: { memory } }).exports as unknown as Kernel;
}
