import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { runCommand, startCommand } from '@/testing/command';

export type Portal = Awaited<ReturnType<typeof startPortal>>;

export const scratchFolder = () => mkdtemp(join(tmpdir(), 'backplane-e2e-'));

/** Returns the function that kills it. */
export function startProgram(program: string, ...args: string[]) {
  const child = spawn(program, args, { stdio: 'ignore' });
  const ended = once(child, 'exit');
  return () => child.kill('SIGKILL') && ended;
}

/** Runs `backplane serve` on the production build, with a fresh data folder, its own mongod and a free port. */
export async function startPortal({
  args = ['serve'],
  env = {},
}: {
  args?: string[];
  env?: Record<string, string>;
} = {}) {
  const scratch = await scratchFolder();
  const settings = {
    BACKPLANE_DATA: join(scratch, 'data'),
    BACKPLANE_HOST: '127.0.0.1',
    PORT: env.PORT ?? String(await getPort({ host: '127.0.0.1' })),
    BACKPLANE_URL: '',
    MONGODB_URL: '',
    ...env,
  };
  const { child, printed, ended } = startCommand(args, settings);
  while (!printed.stdout.includes('Backplane is running')) {
    if (child.exitCode !== null) throw new Error(`The portal did not start:\n${printed.stderr}`);
    await sleep(50);
  }
  return {
    url: `http://127.0.0.1:${settings.PORT}`,
    settings,
    child,
    printed,
    ended,
    /** Runs a command on this portal's data folder, and returns what it printed. */
    async command(...commandArgs: string[]) {
      const { code, stdout, stderr } = await runCommand(commandArgs, settings);
      if (code !== 0) throw new Error(`backplane ${commandArgs.join(' ')} failed:\n${stderr}`);
      return stdout.trim();
    },
    async stop() {
      child.kill('SIGINT');
      await ended;
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
