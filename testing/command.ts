import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const LAUNCHER = fileURLToPath(new URL('../bin/backplane.js', import.meta.url));

/** Starts the real `backplane` command. `printed` grows while it runs, and `ended` resolves with all of it. */
export function startCommand(args: string[], env: Record<string, string | undefined> = {}) {
  const child = spawn(process.execPath, [LAUNCHER, ...args], {
    env: { ...process.env, NODE_ENV: undefined, FORCE_COLOR: undefined, ...env } as unknown as NodeJS.ProcessEnv,
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...printed }));
  return { child, printed, ended };
}

export function runCommand(args: string[], env: Record<string, string | undefined> = {}) {
  return startCommand(args, env).ended;
}
