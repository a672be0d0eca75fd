import { assemble, type Declare, type Local } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, f32x4, i32, v128 } from '@/wasm/instructions';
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

/** The two inner loops, in WebAssembly SIMD over the memory of layout.ts. Arguments count bytes. */
export interface Kernel {
  /** Fills SCRATCH. Frame n lies between the second and third of the four values at source + POSITION + n * STEP. */
  resample(source: number, length: number): void;
  /** Adds SCRATCH, times the envelope and each side's gain, to both buses from `offset` on. */
  mix(offset: number, length: number): void;
}

const { add, subtract: sub, multiply: mul, of: constant, shuffle } = f32x4;
const bytes = (index: number) => 4 * index;
const argument = (index: number) => f32x4.loadSplat(i32.of(0), bytes(index));

/** A run of statements. `keep` adds one that computes a value once, into a new variable. */
function statements(local: Declare) {
  const code: Code[] = [];
  const keep = (value: Code, type: { type: number } = v128): Local => {
    const variable = local(type);
    code.push(variable.set(value));
    return variable;
  };
  return { code, keep };
}

/** Runs `body` for every four frames, with their byte offset and their four frame numbers. */
function forEachFour(local: Declare, length: Code, body: (at: Code, frames: Code) => Code): Code {
  const { code, keep } = statements(local);
  const at = keep(i32.of(0), i32);
  const frames = keep(constant(0, 1, 2, 3));
  const advance = [frames.set(add(frames, constant(4))), at.set(i32.add(at, i32.of(16)))];
  return [code, doWhile([body(at, frames), advance], i32.below(at, length))];
}

// A whole number added to 2^21 has four times itself in the low bits of its float: a byte offset, with no conversion.
const OFFSET_BIAS = 2 ** 21;
const OFFSET_BIAS_BITS = 0x4a00_0000;

function resample(local: Declare, source: Local, length: Local): Code {
  const setUp = statements(local);
  const base = setUp.keep(i32.add(source, i32.of(-OFFSET_BIAS_BITS)), i32);
  const start = setUp.keep(argument(POSITION));
  const step = setUp.keep(argument(STEP));
  const loop = forEachFour(local, length, (at, frames) => {
    const { code, keep } = statements(local);
    const position = keep(add(start, mul(frames, step)));
    const whole = keep(f32x4.floor(position));
    const t = keep(sub(position, whole));
    const offsets = keep(add(whole, constant(OFFSET_BIAS)));
    // One load fetches a frame's four neighbours. Transposed, each vector holds one neighbour of all four frames.
    const [a, b, c, d] = [0, 1, 2, 3].map((lane) => keep(v128.load(i32.add(base, i32.lane(offsets, lane)), 0)));
    const interleave = (first: Code, second: Code, lane: number) =>
      keep(shuffle(first, second, [lane, lane + 4, lane + 1, lane + 5]));
    const [before, from, to, after] = [0, 2].flatMap((lane) => {
      const front = interleave(a!, b!, lane);
      const back = interleave(c!, d!, lane);
      return [keep(shuffle(front, back, [0, 1, 4, 5])), keep(shuffle(front, back, [2, 3, 6, 7]))];
    }) as [Local, Local, Local, Local];
    // The Catmull-Rom cubic: from + t * (slope + t * (square + t * cube)).
    const slope = keep(mul(constant(0.5), sub(to, before)));
    const rise = keep(sub(to, from));
    const bend = keep(sub(rise, slope));
    const cube = keep(sub(sub(mul(constant(0.5), sub(after, from)), rise), bend));
    const value = add(from, mul(t, add(slope, mul(t, add(sub(bend, cube), mul(t, cube))))));
    return [code, v128.store(at, bytes(SCRATCH), value)];
  });
  return [setUp.code, loop];
}

function mix(local: Declare, offset: Local, length: Local): Code {
  const setUp = statements(local);
  const envelope = setUp.keep(v128.load(i32.of(0), bytes(ENVELOPE)));
  const factor = setUp.keep(argument(ENVELOPE_FACTOR));
  const increment = setUp.keep(argument(ENVELOPE_INCREMENT));
  const sides = [LEFT_BUS, RIGHT_BUS].map((bus, side) => ({
    bus: bytes(bus),
    gain: setUp.keep(argument(GAINS + side)),
    slope: setUp.keep(argument(GAIN_SLOPES + side)),
  }));
  const loop = forEachFour(local, length, (at, frames) => {
    const { code, keep } = statements(local);
    const value = keep(mul(v128.load(at, bytes(SCRATCH)), envelope));
    const target = keep(i32.add(offset, at), i32);
    const sums = sides.map(({ bus, gain, slope }) =>
      v128.store(target, bus, add(v128.load(target, bus), mul(value, add(gain, mul(slope, frames))))),
    );
    return [code, sums, envelope.set(add(mul(envelope, factor), increment))];
  });
  return [setUp.code, loop];
}

export const createKernel = assemble<Kernel>({ resample, mix });
