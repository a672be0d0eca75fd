export const CONTROLLER = {
  modulation: 1,
  volume: 7,
  pan: 10,
  expression: 11,
  sustain: 64,
  sostenuto: 66,
  softPedal: 67,
  allSoundOff: 120,
  resetControllers: 121,
  allNotesOff: 123,
  // SFZ's extended controllers.
  bend: 128,
  channelPressure: 129,
  keyPressure: 130,
  velocity: 131,
  releaseVelocity: 132,
  key: 133,
  gate: 134,
  unipolarRandom: 135,
  bipolarRandom: 136,
  alternate: 137,
  keyDelta: 140,
  keyDistance: 141,
  tempo: 142,
  keysDown: 153,
  // Ours, past the numbers that a file can write. Opcodes such as `lochan` and `ampeg_vel2attack` become uses of these.
  velocityTracking: 512,
  channel: 513,
  program: 514,
} as const;

export const CONTROLLER_COUNT = CONTROLLER.program + 1;

const KNOWN: ReadonlySet<number> = new Set(Object.values(CONTROLLER));

/** From 128 to 160 only those above are fed in. The numbers after them are knobs of an instrument's own. */
export const isController = (number: number): boolean =>
  number < 128 || (number < CONTROLLER.velocityTracking && (number > 160 || KNOWN.has(number)));
