import { processWide } from '@/platform/process-wide';

/** Runs the jobs that are given to it one at a time, across the process. */
export function turns(name: string) {
  const queue = processWide(name, (): { last: Promise<unknown> } => ({ last: Promise.resolve() }));
  return <T>(job: () => Promise<T>): Promise<T> => {
    const result = queue.get().last.then(job);
    queue.get().last = result.then(
      () => {},
      () => {},
    );
    return result;
  };
}

/**
 * For the gallery's writes. Equal saves share a stored file, so a deletion could otherwise remove the file that an
 * upload has just stored and not yet recorded.
 */
export const inTurn = turns('gallery writes');
