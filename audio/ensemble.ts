import type { Resolver } from './assignments';
import { castOf, type Performer } from './cast';
import { bankFolder } from './generated-files';
import type { Listener } from './placement';
import { SamplerNode } from './sampler-node';

/** The Singers and Drums of one board, played through a limiter. */
export class Ensemble extends SamplerNode {
  readonly name = 'Ensemble';

  constructor() {
    super({ limit: true });
  }

  /** Loads what the performers play. `port` then takes the board's cues, from any thread. */
  async load(performers: Performer[], resolve: Resolver): Promise<{ port: MessagePort; unknownIds: string[] }> {
    const { parts, roles, unknownIds } = await castOf(performers, resolve);
    await Promise.all(
      parts.map(async ({ folder, instrument, regions }, part) => {
        this.setPart(part, instrument, folder);
        const [failure] = await this.loadRegions(folder, regions);
        // An upload may lack a few samples, and the rest of it plays. The bank lacks none.
        if (failure && folder === bankFolder)
          throw new Error(`The instruments could not be loaded: ${failure.message}`);
      }),
    );
    const { port1, port2 } = new MessageChannel();
    this.post({ type: 'conduct', port: port1, roles }, [port1]);
    return { port: port2, unknownIds };
  }

  listenFrom(listener: Listener | undefined): void {
    this.post({ type: 'listener', listener });
  }
}
