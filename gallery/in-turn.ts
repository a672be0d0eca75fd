import { processWide } from '@/platform/process-wide';

const queue = processWide('gallery writes', (): { last: Promise<unknown> } => ({ last: Promise.resolve() }));

/**
 * Runs the gallery's writes one at a time. Equal saves share a stored file, so a deletion could otherwise remove the
 * file that an upload has just stored and not yet recorded.
 */
export function inTurn<T>(write: () => Promise<T>): Promise<T> {
  const result = queue.get().last.then(write);
  queue.get().last = result.catch(() => undefined);
  return result;
}
