import { decodeSample } from './samples/decode';
import { generateSample, splitWaveByOctave } from './samples/generators';
import type { Sample } from './samples/sample';
import { SLOT } from './sfz/opcodes';
import { type ParsedInstrument, parseSfz } from './sfz/parse';
import type { InstrumentFolder } from './sfz/paths';
import { isGenerator, type Region } from './sfz/region';
import type { Warning } from './sfz/warnings';

/** Told how many samples have been loaded, and how many there are to load. */
export type Progress = (loaded: number, total: number) => void;

const PARALLEL_LOADS = 6;

/** Parses an instrument into the regions that the engine plays. */
export async function readInstrument(folder: InstrumentFolder, file: string): Promise<ParsedInstrument> {
  const parsed = await parseSfz(folder, file);
  return { ...parsed, regions: parsed.regions.flatMap(splitWaveByOctave) };
}

export const regionsForKeys = (regions: Region[], keys: number[]): Region[] =>
  regions.filter(({ values }) => keys.some((key) => values[SLOT.lokey]! <= key && key <= values[SLOT.hikey]!));

/** The first region that names each sample. */
export const regionsBySample = (regions: Region[]): Map<string, Region> =>
  new Map(regions.toReversed().flatMap((region) => (region.sample === undefined ? [] : [[region.sample, region]])));

export const sampleWarning = ({ sample, samplePlace }: Region, cause: string): Warning => ({
  ...samplePlace,
  message: `sample "${sample}" cannot be played: ${cause}`,
});

export const MISSING_SAMPLE = 'it was not found';

async function loadSample(folder: InstrumentFolder, path: string): Promise<Sample> {
  if (isGenerator(path)) return generateSample(path);
  const bytes = await folder.read(path);
  if (!bytes) throw new Error(MISSING_SAMPLE);
  return decodeSample(bytes);
}

/** Hands over each sample that the regions name, once. One that cannot be had becomes a warning. */
export async function loadSamples(
  folder: InstrumentFolder,
  regions: Region[],
  receive: (path: string, sample: Sample) => void,
  onProgress?: Progress,
): Promise<Warning[]> {
  const waiting = [...regionsBySample(regions)];
  const total = waiting.length;
  const warnings: Warning[] = [];
  let loaded = 0;
  onProgress?.(loaded, total);
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [path, region] = next;
      const sample = await loadSample(folder, path).catch((error: Error) => {
        warnings.push(sampleWarning(region, error.message));
      });
      if (sample) receive(path, sample);
      onProgress?.(++loaded, total);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_LOADS }, work));
  return warnings;
}
