import { processWide } from './process-wide';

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
