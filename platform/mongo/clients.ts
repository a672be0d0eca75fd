// Who is using a data folder's mongod: each such process shares one lock.
import { type Release, tryLock } from '@/platform/file-lock';

const held = new Map<string, Release | undefined>();

export function joinClients(file: string): void {
  if (!held.get(file)) held.set(file, tryLock(file, 'shared'));
}

/** Returns whether no other process remains. */
export function leaveClients(file: string): boolean {
  const leave = held.get(file);
  if (!leave) return false;
  held.delete(file);
  leave();
  const alone = tryLock(file, 'exclusive');
  alone?.();
  return alone !== undefined;
}
