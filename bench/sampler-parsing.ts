import { parseSfz } from '@/audio/sfz/parse';
import type { Row } from './row';

const REGIONS = 50_000;
const REGIONS_PER_GROUP = 50;
const ROUNDS = 3;

function instrumentOf(regions: number) {
  const group = (index: number) => `#define $LAYER v${index}\n<group> locc1=${index % 128} #include "map.txt"\n`;
  const region = (key: number) => `<region> sample=Grand Piano\\$LAYER ${key}.wav key=${key} pan_oncc10=50 // take 2\n`;
  const lines = (count: number, line: (index: number) => string) =>
    new TextEncoder().encode(Array.from({ length: count }, (_, index) => line(index)).join(''));
  const files = { 'a.sfz': lines(regions / REGIONS_PER_GROUP, group), 'map.txt': lines(REGIONS_PER_GROUP, region) };
  return { read: async (path: string) => files[path as keyof typeof files] };
}

/** Parses REGIONS regions in all, as instruments of `regions` each, and holds on to them. */
async function regionsPerSecond(regions: number): Promise<number> {
  const folder = instrumentOf(regions);
  let best = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    const parsed = await Promise.all(Array.from({ length: REGIONS / regions }, () => parseSfz(folder, 'a.sfz')));
    const { user, system } = process.cpuUsage(before);
    if (parsed.some((each) => each.regions.length !== regions)) throw new Error('The parser lost regions.');
    best = Math.max(best, (1e6 * REGIONS) / (user + system));
  }
  return best;
}

/** Parsing is in line with size if the ratio is near 1. */
export async function measureParsing(): Promise<Row> {
  const theirs = await regionsPerSecond(REGIONS / 10);
  const ours = await regionsPerSecond(REGIONS);
  return { workload: 'Parse 50,000 regions', unit: 'regions a CPU second', peer: 'Itself, on 5,000', ours, theirs };
}
