import { SLOT, TRIGGER, UNSET } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';
import { KEY_COUNT, type Layers } from './layer';

/** One part's keys: which are down, what was played before, and the key switches. */
export class Keyboard {
  keysDown = 0;
  /** Of the note before the latest, or -1 and 0. */
  previousKey = -1;
  previousVelocity = 0;
  /** Counts note-ons, from 0 to 1 and back. */
  alternate = 1;
  // By key: its last note-on, and whether it is down.
  readonly velocities = new Uint8Array(KEY_COUNT);
  readonly sources = new Int32Array(KEY_COUNT);
  readonly downFrames = new Float64Array(KEY_COUNT);
  readonly isDown = new Uint8Array(KEY_COUNT);
  private readonly isSwitch = new Uint8Array(KEY_COUNT);
  private lastSwitch = -1;
  private latestKey = -1;

  constructor(regions: Region[], layers: Layers) {
    for (const { values } of regions) {
      if (values[SLOT.sw_default] !== UNSET) this.lastSwitch = values[SLOT.sw_default]! | 0;
      if (values[SLOT.sw_lolast]! < 0) continue;
      this.isSwitch.fill(1, values[SLOT.sw_lolast]!, Math.max(0, values[SLOT.sw_hilast]! + 1));
      // Files often stretch the range over keys that play, and those must not switch the instrument off.
      for (let key = values[SLOT.sw_lokey]!; key >= 0 && key <= values[SLOT.sw_hikey]!; key++) {
        if (layers.onAttack[key]!.length === 0) this.isSwitch[key] = 1;
      }
    }
  }

  press(key: number, velocity: number, source: number): void {
    if (this.isSwitch[key]) this.lastSwitch = key;
    this.previousKey = this.latestKey;
    this.previousVelocity = this.latestKey < 0 ? velocity : this.velocities[this.latestKey]!;
    this.latestKey = key;
    this.alternate ^= 1;
    if (!this.isDown[key]) this.keysDown++;
    this.isDown[key] = 1;
    this.velocities[key] = velocity;
    this.sources[key] = source;
  }

  /** Says whether the key was down. */
  lift(key: number): boolean {
    if (!this.isDown[key]) return false;
    this.isDown[key] = 0;
    this.keysDown--;
    return true;
  }

  allows(values: Float64Array): boolean {
    const { lastSwitch, isDown } = this;
    const low = values[SLOT.sw_lolast]!;
    if (low >= 0 && (lastSwitch < low || lastSwitch > values[SLOT.sw_hilast]!)) return false;
    if (values[SLOT.sw_down]! >= 0 && !isDown[values[SLOT.sw_down]! | 0]) return false;
    if (values[SLOT.sw_up]! >= 0 && isDown[values[SLOT.sw_up]! | 0]) return false;
    if (values[SLOT.sw_previous]! >= 0 && values[SLOT.sw_previous] !== this.previousKey) return false;
    return values[SLOT.trigger] !== (this.keysDown > 1 ? TRIGGER.first : TRIGGER.legato);
  }
}
