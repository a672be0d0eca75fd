import { ANY, type EngineEvent, EVENT } from './engine/events';
import { MISSING_SAMPLE, regionsBySample, sampleWarning } from './inspect-instrument';
import { decodeSample } from './samples/decode';
import { generateSample, splitWaveByOctave } from './samples/generators';
import type { Sample } from './samples/sample';
import { clamp, SLOT, SWITCH_VELOCITY } from './sfz/opcodes';
import { type ParsedInstrument, parseSfz } from './sfz/parse';
import type { InstrumentFolder } from './sfz/paths';
import { isGenerator, isStartedByController, type Region, rangesOf } from './sfz/region';
import type { Warning } from './sfz/warnings';

/** Told how many samples have been loaded, and how many there are to load. */
export type Progress = (loaded: number, total: number) => void;

export const PARALLEL_LOADS = 6;

/** Parses an instrument into the regions that the engine plays. */
export async function readInstrument(folder: InstrumentFolder, file: string): Promise<ParsedInstrument> {
  const parsed = await parseSfz(folder, file);
  return { ...parsed, regions: parsed.regions.flatMap(splitWaveByOctave) };
}

/** The regions that these notes may sound, so that the other keys and velocity layers need not be loaded. */
export function regionsForNotes(regions: Region[], notes: Iterable<{ key: number; velocity: number }>): Region[] {
  const velocitiesByKey = new Map<number, Set<number>>();
  for (const { key, velocity } of notes) {
    velocitiesByKey.set(key, (velocitiesByKey.get(key) ?? new Set<number>()).add(clamp(Math.round(velocity), 1, 127)));
  }
  const played = [...velocitiesByKey].map(([key, velocities]) => ({ key, velocities: [...velocities] }));
  return regions.filter((region) => {
    const { lokey, hikey, lovel, hivel } = rangesOf(region);
    const takesAnother = region.values[SLOT.sw_vel] === SWITCH_VELOCITY.previous;
    const isInLayer = (velocity: number) => takesAnother || (lovel <= velocity && velocity <= hivel);
    return (
      isStartedByController(region) ||
      played.some(({ key, velocities }) => lokey <= key && key <= hikey && velocities.some(isInLayer))
    );
  });
}

/** The notes that events start on a part. */
export const notesOn = (part: number, events: EngineEvent[]) =>
  events
    .filter((event) => event.kind === EVENT.noteOn && event.part === part)
    .map(({ number = ANY, value = 0 }) => ({ key: number, velocity: value }));

export async function loadSample(folder: InstrumentFolder, path: string): Promise<Sample> {
  if (isGenerator(path)) return generateSample(path);
  const bytes = await folder.read(path);
  if (!bytes) throw new Error(MISSING_SAMPLE);
  return decodeSample(bytes);
}

/** Calls `load` for the first region that names each sample, a few at a time. */
export async function forEachSample(
  regions: Region[],
  load: (path: string, region: Region) => Promise<void>,
  onProgress?: Progress,
): Promise<void> {
  const all = regionsBySample(regions);
  const waiting = all.entries();
  let loaded = 0;
  onProgress?.(loaded, all.size);
  const work = async () => {
    for (const [path, region] of waiting) {
      await load(path, region);
      loaded++;
      onProgress?.(loaded, all.size);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_LOADS }, work));
}

/** Hands over each sample that the regions name, once. One that cannot be had is undefined, and a warning. */
export async function loadSamples(
  folder: InstrumentFolder,
  regions: Region[],
  receive: (path: string, sample: Sample | undefined) => void,
  onProgress?: Progress,
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  const load = async (path: string, region: Region) => {
    const warn = (error: Error) => void warnings.push(sampleWarning(region, error.message));
    receive(path, await loadSample(folder, path).catch(warn));
  };
  await forEachSample(regions, load, onProgress);
  return warnings;
}
