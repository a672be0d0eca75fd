import { processWide } from './process-wide';

/** Lets `count` jobs run at once across the process. The others wait, in the order in which they came. */
export function slots(name: string, count: number) {
  const state = processWide(name, () => ({ free: count, waiting: [] as (() => void)[] })).get;
  /** Gives the function that frees the slot again. */
  async function enter(): Promise<() => void> {
    const shared = state();
    if (shared.free > 0) shared.free--;
    else await new Promise<void>((resolve) => shared.waiting.push(resolve));
    return () => {
      const next = shared.waiting.shift();
      if (next) next();
      else shared.free++;
    };
  }
  return {
    enter,
    isWanted: () => state().waiting.length > 0,
    async run<T>(job: () => Promise<T>): Promise<T> {
      const leave = await enter();
      return job().finally(leave);
    },
  };
}
