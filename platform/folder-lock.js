// Plain JavaScript, because the launcher takes this lock before anything is installed or built.
import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 1000;
const ABANDONED_AFTER_MS = 10_000;

/**
 * Runs `work` while no other process holds the lock at `path`. The holder keeps touching the lock, so one left by a
 * killed process is recognised by its age; a process id would not do, as ids are used again.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(path, work) {
  // With `recursive`, mkdir answers undefined when the folder was there already.
  while ((await mkdir(path, { recursive: true })) === undefined) {
    const held = await stat(path).catch(() => undefined);
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS)
      await rm(path, { recursive: true, force: true });
    else await sleep(25);
  }
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(path, { recursive: true, force: true });
  }
}
