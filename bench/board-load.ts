// How loading grows from 100,000 components to a million. No other program opens these files, so there is no peer.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Measurement } from './board-load/load-once';
import type { Row } from './row';

const SIZES = [100_000, 1_000_000];
const WARM_UP_SIZE = 10_000;
const RUNS = 3;

/** A process of its own for each step, building too: a child's peak memory starts from its parent's. */
function runScript(name: string, ...args: string[]): string {
  const script = fileURLToPath(new URL(`./board-load/${name}.ts`, import.meta.url));
  return execFileSync(process.execPath, [...process.execArgv, script, ...args], { encoding: 'utf8' });
}

function measure(warmUpFile: string, file: string): Measurement {
  const runs = Array.from({ length: RUNS }, (): Measurement => JSON.parse(runScript('load-once', warmUpFile, file)));
  const median = runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1]!;
  return { ...median, peakMegabytes: Math.max(...runs.map(({ peakMegabytes }) => peakMegabytes)) };
}

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'backplane-board-load-'));
  try {
    const [warmUpFile, ...files] = [WARM_UP_SIZE, ...SIZES].map((size) => {
      const file = join(folder, `${size}.partialworld`);
      runScript('write-board', file, String(size));
      return file;
    });
    const results = files.map((file) => measure(warmUpFile!, file));
    console.log(
      '| Components | Wires | Seconds | CPU seconds | Times the first | Peak MB |\n|--:|--:|--:|--:|--:|--:|',
    );
    for (const { components, wires, seconds, cpuSeconds, peakMegabytes } of results) {
      const counts = [components, wires].map((count) => count.toLocaleString('en'));
      const times = [seconds.toFixed(2), cpuSeconds.toFixed(2), (seconds / results[0]!.seconds).toFixed(1)];
      console.log(`| ${[...counts, ...times, Math.round(peakMegabytes)].join(' | ')} |`);
    }
    return [];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
