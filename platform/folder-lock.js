// Plain JavaScript, because the launcher takes this lock before anything is installed or built.
import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 1000;
const ABANDONED_AFTER_MS = 10_000;

/** @param {string} path */
function take(path) {
  return mkdir(path).then(
    () => true,
    (error) => (error.code === 'EEXIST' ? false : Promise.reject(error)),
  );
}

/** @param {string} path */
async function isAbandoned(path) {
  const held = await stat(path).catch(() => undefined);
  return held !== undefined && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS;
}

/** @param {string} path */
async function removeIfAbandoned(path) {
  if (await isAbandoned(path)) await rm(path, { recursive: true, force: true });
}

/**
 * Runs `work` while no other process holds the lock at `path`. The holder keeps touching the lock, so one left by a
 * killed process is recognised by its age; a process id would not do, as ids are used again.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(path, work) {
  while (!(await take(path))) {
    // Under a second lock, or a slow waiter would remove the lock that a quick one has just taken.
    if (await isAbandoned(path)) await withLock(`${path}-takeover`, () => removeIfAbandoned(path));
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
