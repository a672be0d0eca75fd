import { CONTROLLER, isController } from './controller-numbers';
import { findOpcode } from './find-opcode';
import type { OpcodeText } from './opcode-text';
import { CONDITIONS, OPCODES, SLOT } from './opcodes';
import type { Modulation } from './region';
import type { RangeList, RegionDraft } from './region-draft';

/** What comes before `loccN` and `hiccN`, or `lohdccN` and `hihdccN`, and the region's list that it goes to. */
export const RANGE_PREFIXES: ReadonlyMap<string, RangeList> = new Map([
  ['', 'controllerRanges'],
  ['on_', 'triggers'],
  ['start_', 'triggers'],
  ['xfin_', 'fadesIn'],
  ['xfout_', 'fadesOut'],
]);

/** Sets an opcode of a region, other than its sample. This and the readers below say whether they know the opcode. */
export const readRegionOpcode = (opcode: OpcodeText, draft: RegionDraft): boolean =>
  readPlain(opcode, draft) ||
  readVelocityPoint(opcode, draft) ||
  readRange(opcode, draft) ||
  readCondition(opcode, draft) ||
  readModulation(opcode, draft);

function readPlain(opcode: OpcodeText, draft: RegionDraft): boolean {
  const found = findOpcode(opcode.name);
  if (found) opcode.withValue(found.row, (value) => draft.set(found.slotIn(draft), value));
  else if (opcode.name === 'key') {
    opcode.withValue(OPCODES.lokey, (key) => {
      for (const slot of [SLOT.lokey, SLOT.hikey]) draft.set(slot, key);
      if (key >= 0) draft.set(SLOT.pitch_keycenter, key);
    });
  } else return false;
  return true;
}

function readVelocityPoint(opcode: OpcodeText, draft: RegionDraft): boolean {
  const velocity = Number(/^amp_velcurve_(\d+)$/.exec(opcode.name)?.[1]);
  if (velocity < 128) opcode.withNumber(0, 1, (gain) => draft.setVelocityPoint(velocity, gain));
  return velocity < 128;
}

const endOf = (side: string | undefined, value: number) => (side === 'lo' ? { low: value } : { high: value });

function readRange(opcode: OpcodeText, draft: RegionDraft): boolean {
  const [, prefix = '', side, fine, digits] = /^([a-z]+_)?(lo|hi)(hd|real)?cc(\d+)$/.exec(opcode.name) ?? [];
  const list = RANGE_PREFIXES.get(prefix);
  const controller = Number(digits);
  if (!list || !isController(controller)) return false;
  const limit = (value: number) => draft.limitController(list, controller, { ...endOf(side, value), isFine: !!fine });
  // Some extended controllers count semitones or beats, so a fine range may reach past 1.
  if (fine) opcode.withNumber(-1000, 1000, (value) => limit(127 * value));
  else opcode.withNumber(0, 127, limit);
  return true;
}

function readCondition(opcode: OpcodeText, draft: RegionDraft): boolean {
  const [, side, name = ''] = /^(lo|hi)([a-z]+)$/.exec(opcode.name) ?? [];
  if (!Object.hasOwn(CONDITIONS, name)) return false;
  const { controller, min, max, scale } = CONDITIONS[name]!;
  opcode.withNumber(min, max, (value) =>
    draft.limitController('controllerRanges', controller, { ...endOf(side, value * scale), isFine: scale !== 1 }),
  );
  return true;
}

/** Takes a name such as `pan_curvecc10`, `cutoff_chanaft` or `ampeg_vel2attack` apart. */
function splitModulation(name: string): { target: string; controller: number; aspect?: string } | undefined {
  const [, target, aspect, digits] = /^(\w+?)(?:_(on|curve|smooth|step)|_)?cc(\d+)$/.exec(name) ?? [];
  if (target) return isController(Number(digits)) ? { target, aspect, controller: Number(digits) } : undefined;
  const [, pressed, pressure] = /^(\w+?)_?(chanaft|polyaft)$/.exec(name) ?? [];
  if (pressed) return { target: pressed, controller: CONDITIONS[pressure!]!.controller };
  if (!name.includes('_vel2')) return undefined;
  return { target: name.replace('_vel2', '_'), controller: CONTROLLER.velocityTracking };
}

function readModulation(opcode: OpcodeText, draft: RegionDraft): boolean {
  const split = splitModulation(opcode.name);
  const found = split && findOpcode(split.target);
  if (!found?.row.controllable) return false;
  const { controller, aspect } = split!;
  const change = (part: Partial<Modulation>) => draft.modulate(found.slotIn(draft), found.row, controller, part);
  const reach = found.row.max - found.row.min;
  if (aspect === 'curve') opcode.withCurveIndex((curve) => change({ curve }));
  else if (aspect === 'smooth') opcode.withNumber(0, 10_000, (smoothMilliseconds) => change({ smoothMilliseconds }));
  else if (aspect === 'step') opcode.withNumber(0, reach, (step) => change({ step }));
  else opcode.withNumber(-reach, reach, (depth) => change({ depth }));
  return true;
}
