import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Runs one of our own scripts to its end, or until `signal` stops it. Its output goes to standard error. */
export async function runScript(script: string, args: string[], signal?: AbortSignal): Promise<number | null> {
  const child = fork(script, args, { stdio: ['ignore', 2, 2, 'ipc'] });
  const stop = () => child.kill();
  signal?.addEventListener('abort', stop);
  const [code] = await once(child, 'exit');
  signal?.removeEventListener('abort', stop);
  return code;
}
