import { regionsBySample, sampleWarning } from './inspect-instrument';
import { forEachSample, loadSample, PARALLEL_LOADS, type Progress, regionsForNotes } from './load-instrument';
import type { Sample } from './samples/sample';
import type { InstrumentFolder } from './sfz/paths';
import { isStartedByController, type Region } from './sfz/region';
import type { Warning } from './sfz/warnings';

/** Told of the loads that notes ask for. Progress counts from zero again each time that all are done. */
export interface LoadListener {
  onProgress?: Progress;
  onWarning?: (warning: Warning) => void;
}

type Outcome = { bytes: number; failure?: string };

/** A sample that could not be had is tried again after this long, since networks recover. */
const RETRY_MILLISECONDS = 5000;

/** Fetches and decodes the samples of an engine in another thread, and knows which of them it holds. */
export class SampleLoader {
  private readonly prefixes = new WeakMap<InstrumentFolder, string>();
  private folderCount = 0;
  /** By the engine's name for a sample: where it comes from, and its load unless it is absent. */
  private readonly origins = new Map<string, { folder: InstrumentFolder; region: Region }>();
  private readonly loads = new Map<string, Promise<Outcome>>();
  private readonly parts = new Map<number, { prefix: string; regions: Region[]; seenEvents: Set<number> }>();
  private readonly demanded = new Set<string>();
  private readonly lanes = Array.from({ length: PARALLEL_LOADS }, () => Promise.resolve());
  private demandsDone = 0;
  private demandCount = 0;
  private isStopped = false;

  constructor(
    private readonly deliver: (name: string, sample: Sample | undefined) => void,
    private readonly listener: LoadListener,
  ) {}

  /** Gives what the engine puts before the paths of this folder's samples. */
  register(parts: number[], folder: InstrumentFolder, regions: Region[]): string {
    const prefix = this.prefixOf(folder);
    for (const [path, region] of regionsBySample(regions)) this.origins.set(prefix + path, { folder, region });
    const played = { prefix, regions, seenEvents: new Set<number>() };
    for (const part of parts) this.parts.set(part, played);
    return prefix;
  }

  /** Loads the regions' samples in their order, until they take `maxBytes`. */
  async preload(folder: InstrumentFolder, regions: Region[], onProgress?: Progress, maxBytes = Infinity) {
    const warnings: Warning[] = [];
    let totalBytes = 0;
    const load = async (path: string, region: Region) => {
      if (totalBytes >= maxBytes) return;
      const name = this.prefixOf(folder) + path;
      const { bytes, failure } = await this.load(name, folder, path);
      totalBytes += bytes;
      if (failure === undefined) return;
      warnings.push(sampleWarning(region, failure));
      this.forget([name]);
    };
    await forEachSample(regions, load, onProgress);
    return warnings;
  }

  /** Starts to load all that a note may play, so that one which is scheduled ahead is on time. */
  expectNote(part: number, key: number, velocity: number): void {
    this.expect(part, 128 * key + velocity, (regions) => regionsForNotes(regions, [{ key, velocity }]));
  }

  expectController(part: number): void {
    this.expect(part, -1, (regions) => regions.filter(isStartedByController));
  }

  private expect(part: number, event: number, choose: (regions: Region[]) => Region[]): void {
    const played = this.parts.get(part);
    if (!played || played.seenEvents.has(event)) return;
    played.seenEvents.add(event);
    for (const { sample } of choose(played.regions)) if (sample) this.demand(played.prefix + sample);
  }

  demand(name: string): void {
    const origin = this.origins.get(name);
    if (!origin || this.loads.has(name) || this.demanded.has(name)) return;
    this.demanded.add(name);
    const lane = this.demandCount++ % PARALLEL_LOADS;
    this.listener.onProgress?.(this.demandsDone, this.demandCount);
    this.lanes[lane] = this.lanes[lane]!.then(async () => {
      const { failure } = await this.load(name, origin.folder, origin.region.sample!);
      this.demanded.delete(name);
      const progress = [++this.demandsDone, this.demandCount] as const;
      if (this.demanded.size === 0) this.demandsDone = this.demandCount = 0;
      if (this.isStopped) return;
      if (failure !== undefined) setTimeout(() => this.forget([name]), RETRY_MILLISECONDS);
      // Apart from the lane, which a listener that throws would otherwise block.
      queueMicrotask(() => {
        this.listener.onProgress?.(...progress);
        if (failure !== undefined) this.listener.onWarning?.(sampleWarning(origin.region, failure));
      });
    });
  }

  /** The engine does not hold these. */
  forget(names: string[]): void {
    for (const name of names) this.loads.delete(name);
    for (const { seenEvents } of this.parts.values()) seenEvents.clear();
  }

  /** Resolves when every load that has been asked for is done. */
  async settled(): Promise<void> {
    await Promise.all([...this.lanes, ...this.loads.values()]);
  }

  stop(): void {
    this.isStopped = true;
  }

  private prefixOf(folder: InstrumentFolder): string {
    if (!this.prefixes.has(folder)) this.prefixes.set(folder, `${this.folderCount++}:`);
    return this.prefixes.get(folder)!;
  }

  private load(name: string, folder: InstrumentFolder, path: string): Promise<Outcome> {
    if (!this.loads.has(name)) this.loads.set(name, this.fetch(name, folder, path));
    return this.loads.get(name)!;
  }

  private async fetch(name: string, folder: InstrumentFolder, path: string): Promise<Outcome> {
    if (this.isStopped) return { bytes: 0 };
    try {
      const sample = await loadSample(folder, path);
      const bytes = sample.channels.length * sample.channels[0]!.byteLength;
      this.deliver(name, sample);
      return { bytes };
    } catch (error) {
      this.deliver(name, undefined);
      return { bytes: 0, failure: (error as Error).message };
    }
  }
}
