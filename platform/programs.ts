import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { withLock } from './folder-lock.js';

export const runProgram = promisify(execFile);

export async function findOnPath(name: string): Promise<string | undefined> {
  return (await which(name, { nothrow: true })) ?? undefined;
}

/** Where fetched programs are kept: outside the data folder, so that backups stay small and every folder shares them. */
export function cachePath(...parts: string[]): string {
  return join(
    /* turbopackIgnore: true */ process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'backplane',
    ...parts,
  );
}

/** A program of a conda-forge package, installed on first use. Undefined when that needs micromamba and there is none. */
export async function findOnCondaForge(packageName: string, version: string, program: string) {
  const prefix = cachePath(`${packageName}-${version}`);
  // Written last, so that an install that was cut short is made again.
  const finished = join(prefix, 'finished');
  if (!existsSync(finished)) {
    const micromamba = await findOnPath('micromamba');
    if (!micromamba) return undefined;
    await mkdir(cachePath(), { recursive: true });
    await withLock(`${prefix}.lock`, async () => {
      if (existsSync(finished)) return;
      console.error(`Installing ${packageName} ${version} from conda-forge (once)…`);
      await rm(prefix, { recursive: true, force: true });
      const channel = ['--override-channels', '--channel', 'conda-forge'];
      await runProgram(micromamba, [
        'create',
        '--yes',
        '--quiet',
        '--prefix',
        prefix,
        ...channel,
        `${packageName}=${version}`,
      ]);
      await writeFile(finished, '');
    });
  }
  return join(/* turbopackIgnore: true */ prefix, 'bin', program);
}
