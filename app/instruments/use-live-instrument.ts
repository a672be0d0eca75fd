import { useEffect, useState } from 'react';
import type { LiveInstrument } from './live-instrument';

export type Loading =
  | { state: 'loading'; loaded: number; total: number }
  | { state: 'ready' }
  | { state: 'failed'; cause: string; retry: () => void }
  | { state: 'insecure' };

const STARTING: Loading = { state: 'loading', loaded: 0, total: 0 };

/** Loads an instrument of the bank, and silences and frees it when another takes its place. */
export function useLiveInstrument(file: string): { live?: LiveInstrument; loading: Loading } {
  const [live, setLive] = useState<LiveInstrument>();
  const [loading, setLoading] = useState(STARTING);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!isSecureContext) return setLoading({ state: 'insecure' });
    let isCurrent = true;
    let made: LiveInstrument | undefined;
    const report = (next: Loading) => isCurrent && setLoading(next);
    async function load() {
      // Keeps the sampler out of the server's bundle, where its decoders do not build.
      if (typeof window === 'undefined') return;
      const { LiveInstrument } = await import('./live-instrument');
      if (!isCurrent) return;
      made = new LiveInstrument();
      setLive(made);
      await made.load(file, (loaded, total) => report({ state: 'loading', loaded, total }));
      report({ state: 'ready' });
    }
    setLoading(STARTING);
    load().catch((error: Error) =>
      report({ state: 'failed', cause: error.message, retry: () => setAttempt(attempt + 1) }),
    );
    return () => {
      isCurrent = false;
      made?.dispose();
      setLive(undefined);
    };
  }, [file, attempt]);

  return { live, loading };
}
