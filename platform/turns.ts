import { processWide } from './process-wide';

/** The last job of each queue that has any. */
const queues = processWide('turns', () => new Map<string, Promise<void>>()).get;

/** Runs the jobs that are given to it one at a time, across the process. */
export function turns(name: string) {
  return <T>(job: () => Promise<T>): Promise<T> => {
    const result = (queues().get(name) ?? Promise.resolve()).then(job);
    const leave = () => void (queues().get(name) === last && queues().delete(name));
    const last: Promise<void> = result.then(leave, leave);
    queues().set(name, last);
    return result;
  };
}
