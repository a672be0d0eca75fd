import { SLOT, SWITCH, TRIGGER } from '@/audio/sfz/opcodes';
import { isStartedByController, type Region } from '@/audio/sfz/region';
import { isModulated } from './modulators';
import { FAILED, type SampleMemory, type StoredSample } from './sample-memory';

export const KEY_COUNT = 128;

/** A region as one part plays it. */
export interface Layer {
  region: Region;
  /** The region's index in its instrument. */
  index: number;
  sample: StoredSample;
  isModulated: boolean;
  /** Regions with the same number share one `polyphony` limit. */
  scope: number;
  /** Its place in the round robin. */
  turn: number;
}

/** An instrument's layers, by what starts them and then by key. */
export class Layers {
  readonly onAttack = byKey();
  readonly onRelease = byKey();
  /** Release samples that need no sounding attack, by `rt_dead`. */
  readonly onDeadRelease = byKey();
  readonly onKeyUp = byKey();
  readonly onController: Layer[] = [];

  constructor(regions: Region[], prefix: string, memory: SampleMemory) {
    const scopes = new Map<string, number>();
    for (const [index, region] of regions.entries()) {
      const sample = memory.named(prefix + (region.sample ?? ''));
      if (!region.sample) sample.state = FAILED;
      if (!scopes.has(region.polyphonyScope)) scopes.set(region.polyphonyScope, index);
      const scope = scopes.get(region.polyphonyScope)!;
      this.add({ region, index, sample, isModulated: isModulated(region), scope, turn: 0 });
    }
  }

  /** Adds the samples that a key may play. */
  collectSamples(key: number, samples: Set<StoredSample>): void {
    for (const list of [this.onAttack, this.onRelease, this.onDeadRelease, this.onKeyUp]) {
      for (const { sample } of list[key] ?? []) samples.add(sample);
    }
  }

  private add(layer: Layer): void {
    const { values } = layer.region;
    if (isStartedByController(layer.region)) {
      this.onController.push(layer);
      return;
    }
    const trigger = values[SLOT.trigger];
    const onRelease = values[SLOT.rt_dead] === SWITCH.on ? this.onDeadRelease : this.onRelease;
    const list =
      trigger === TRIGGER.release ? onRelease : trigger === TRIGGER.release_key ? this.onKeyUp : this.onAttack;
    for (let key = Math.max(0, values[SLOT.lokey]!); key <= values[SLOT.hikey]!; key++) list[key]!.push(layer);
  }
}

function byKey(): Layer[][] {
  return Array.from({ length: KEY_COUNT }, () => []);
}
