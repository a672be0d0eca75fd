import type { BaseContext } from 'tone';
import { findInstrument, type Sound } from './bank';
import { bankFolder } from './generated-files';
import { type Progress, readInstrument, regionsForKeys } from './load-instrument';
import { SamplerNode } from './sampler-node';
import type { Instrument } from './sfz/region';

export type { Sound };

/** The Singers and Drums of a board, played on the default bank through a limiter. Times are audio-clock seconds. */
export class Ensemble extends SamplerNode {
  readonly name = 'Ensemble';
  private readonly parts = new Map<string, { part: number; instrument: Instrument }>();
  private readonly loadedSamples = new Set<string | undefined>();

  constructor({ context }: { context?: BaseContext } = {}) {
    super({ context, limit: true });
  }

  /** Loads the samples that these sounds need. `unknownIds` are the instruments that a stand-in will play. */
  async load(sounds: (Sound & { component: number; velocity: number })[], onProgress?: Progress) {
    const found = sounds.map(findInstrument);
    const files = [...new Set(found.map(({ instrument }) => instrument.file))];
    const regionsByFile = await Promise.all(
      files.map(async (file) => {
        const keys = new Set(found.filter(({ instrument }) => instrument.file === file).map(({ key }) => key));
        return regionsForKeys((await this.instrumentOf(file)).regions, [...keys]);
      }),
    );
    const regions = regionsByFile.flat().filter(({ sample }) => !this.loadedSamples.has(sample));
    const [failure] = await this.loadRegions(bankFolder, regions, onProgress);
    if (failure) throw new Error(`The instruments could not be loaded: ${failure.message}`);
    for (const { sample } of regions) this.loadedSamples.add(sample);
    const roles = new Map(
      sounds.map(({ component, velocity }, index) => {
        const { instrument, key } = found[index]!;
        return [component, { part: this.parts.get(instrument.file)!.part, key, velocity }];
      }),
    );
    const { port1, port2 } = new MessageChannel();
    this.post({ type: 'conduct', port: port1, roles }, [port1]);
    return {
      port: port2,
      unknownIds: [...new Set(sounds.filter((_, index) => !found[index]!.isKnown).map((each) => each.instrument))],
    };
  }

  private async instrumentOf(file: string): Promise<Instrument> {
    const instrument = this.parts.get(file)?.instrument ?? (await readInstrument(bankFolder, file));
    if (!this.parts.has(file)) {
      this.setPart(this.parts.size, instrument);
      this.parts.set(file, { part: this.parts.size, instrument });
    }
    return instrument;
  }
}
