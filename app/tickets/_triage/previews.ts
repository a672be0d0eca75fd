import { useEffect, useState } from 'react';
import type { Preview } from '@/tracker/triage/schemas';
import { callApi } from './requests';

const MOST_KEPT = 60;

export const fetchPreview = (number: number) => callApi<Preview>('GET', `/api/v1/triage/${number}`);

interface Kept {
  preview?: Preview;
  /** A stale one stays in sight until the new one is there. */
  state: 'fresh' | 'stale' | 'failed';
}

/** Fetches the previews of `wanted` in that order and one at a time, so that a held key leaves no backlog. */
export function usePreviews(wanted: number[]) {
  const [kept, setKept] = useState<ReadonlyMap<number, Kept>>(new Map());
  const [loading, setLoading] = useState<{ number: number; isOutdated?: boolean }>();
  const missing = wanted.find((number) => (kept.get(number)?.state ?? 'stale') === 'stale');
  if (!loading && missing) setLoading({ number: missing });

  useEffect(() => {
    if (!loading) return;
    const { number } = loading;
    void fetchPreview(number)
      .catch(() => undefined)
      .then((preview) => {
        const state = loading.isOutdated ? 'stale' : preview ? 'fresh' : 'failed';
        setKept((before) => {
          const others = [...before].filter(([other]) => other !== number).slice(-MOST_KEPT);
          return new Map(others).set(number, { preview: preview ?? before.get(number)?.preview, state });
        });
        setLoading(undefined);
      });
  }, [loading]);

  function outdate(numbers: number[]) {
    if (loading && numbers.includes(loading.number)) loading.isOutdated = true;
    setKept(
      (before) =>
        new Map(
          [...before].map(([number, one]) => [number, numbers.includes(number) ? { ...one, state: 'stale' } : one]),
        ),
    );
  }
  return { kept, outdate };
}
