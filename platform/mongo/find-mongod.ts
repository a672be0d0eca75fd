import { cachePath, findOnCondaForge, findOnPath, runProgram } from '@/platform/programs';
import { messageOf, Refusal } from '@/platform/refusal';

const DEFAULT_SERIES = '8.0';
const DEFAULT_RELEASE = '8.0.23';
const OLDEST_MAJOR = 7;

export interface Mongod {
  path: string;
  /** Such as "8.0". A mongod refuses, or rewrites, the files of another series. */
  series: string;
}

async function download(): Promise<string> {
  const { MongoBinary } = await import('mongodb-memory-server-core');
  const options = { version: DEFAULT_RELEASE, downloadDir: cachePath('mongodb-downloads') };
  // The library reports its progress on standard output, which belongs to --json.
  const write = process.stdout.write;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return await MongoBinary.getPath(options);
  } finally {
    process.stdout.write = write;
  }
}

async function seriesOf(path: string): Promise<string> {
  const { stdout } = await runProgram(path, ['--version']);
  return /v(\d+\.\d+)\./.exec(stdout)?.[1] ?? 'unknown';
}

/** A mongod that can open files of `storedSeries`, or any that is recent enough when nothing is stored yet. */
export async function findMongod(storedSeries: string | undefined): Promise<Mongod> {
  const wanted = storedSeries ?? DEFAULT_SERIES;
  const sources: Record<string, () => Promise<string | undefined>> = {
    PATH: () => findOnPath('mongod'),
    'conda-forge, through micromamba': () => findOnCondaForge('mongodb', wanted, 'mongod'),
    "MongoDB's download": async () => (wanted === DEFAULT_SERIES ? download() : undefined),
  };
  const tried: string[] = [];
  for (const [source, find] of Object.entries(sources)) {
    try {
      const path = await find();
      const series = path && (await seriesOf(path));
      const suits = storedSeries ? series === storedSeries : Number.parseInt(series ?? '', 10) >= OLDEST_MAJOR;
      if (path && series && suits) return { path, series };
      tried.push(`  ${source}: ${series ? `has version ${series}` : 'not found'}`);
    } catch (error) {
      tried.push(`  ${source}: ${messageOf(error).split('\n', 2).join(' ')}`);
    }
  }
  throw new Refusal(
    'unavailable',
    `No mongod ${wanted} could be found or fetched. Install it on PATH, or set MONGODB_URL to a running MongoDB. Tried:\n${tried.join('\n')}`,
  );
}
