import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { peakBytesIn, TELL_PEAK } from '@/bench/peak-memory';
import { packagePath } from '@/platform/package-root';

export type Settings = Record<string, string>;

/** `ended` gives the time and the peak memory, and fails if the command does. */
export function startCommand(args: string[], settings: Settings, cwd?: string) {
  const startMs = performance.now();
  const child = spawn(process.execPath, [TELL_PEAK, packagePath('bin/backplane.js'), ...args], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
    cwd,
  });
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => {
      if (code !== 0) throw new Error(`backplane ${args.join(' ')} failed: ${(stdout + stderr).slice(-1000)}`);
      return { stdout, milliseconds: performance.now() - startMs, peakBytes: peakBytesIn(stderr) };
    },
  );
  return { child, ended, startMs };
}

/** Runs `serve` or `demo` on a free port, and resolves once it has answered with its sign-in page. */
export async function startServing(command: string, settings: Settings) {
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const { child, ended, startMs } = startCommand([command], { ...settings, PORT: String(port) });
  const answers = () =>
    fetch(`${url}/sign-in`).then(
      async (response) => (await response.text()) && response.ok,
      () => false,
    );
  while (!(await Promise.race([answers(), ended.then(() => Promise.reject(new Error(`${command} ended.`)))]))) {
    await sleep(20);
  }
  return {
    url,
    milliseconds: performance.now() - startMs,
    async stop() {
      child.kill('SIGINT');
      return (await ended).peakBytes;
    },
  };
}
