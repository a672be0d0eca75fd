import type { SearchableFolder } from './folders';
import { type ParsedInstrument, parseSfz } from './sfz/parse';
import { isGenerator, type Region } from './sfz/region';
import type { Warning } from './sfz/warnings';

export const MISSING_SAMPLE = 'it was not found';

/** The first region that names each sample, in the order of the regions. */
export function regionsBySample(regions: Region[]): Map<string, Region> {
  const first = new Map<string, Region>();
  for (const region of regions) {
    if (region.sample !== undefined && !first.has(region.sample)) first.set(region.sample, region);
  }
  return first;
}

export const sampleWarning = ({ sample, samplePlace }: Region, cause: string): Warning => ({
  ...samplePlace,
  message: `sample "${sample}" cannot be played: ${cause}`,
});

/** Parses an instrument and looks for its samples, without reading them. */
export async function inspectInstrument(folder: SearchableFolder, file: string): Promise<ParsedInstrument> {
  const parsed = await parseSfz(folder, file);
  const { regions, warnings } = parsed;
  if (regions.length === 0) warnings.push({ file, line: 1, message: 'the file has no regions, so it makes no sound' });
  for (const [sample, region] of regionsBySample(regions)) {
    if (!isGenerator(sample) && !(await folder.find(sample))) warnings.push(sampleWarning(region, MISSING_SAMPLE));
  }
  return parsed;
}
