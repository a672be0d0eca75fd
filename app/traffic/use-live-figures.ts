import { useEffect, useState } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';

const RETRY_MS = 3000;

export interface Reading {
  figures?: TrafficDashboard;
  /** Why MongoDB cannot be read. */
  outage?: string;
}

/** Keeps the figures current while the page is in sight. */
export function useLiveFigures(initial: Reading, query: string): Reading & { isLive: boolean } {
  const [latest, setLatest] = useState<Reading & { query: string }>();
  const [isLive, setLive] = useState(true);

  useEffect(() => {
    let stream: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    // An EventSource does not tell why it was refused, so the plain route is asked.
    async function explain(refused: EventSource) {
      const answer = await fetch(`/api/v1/traffic?${query}`).catch(() => undefined);
      const problem = answer?.status === 503 ? await answer.json().catch(() => undefined) : undefined;
      if (stream !== refused) return;
      if (problem) setLatest({ outage: problem.detail, query });
      const isSignedOut = answer?.status === 401 || answer?.status === 403;
      if (!isSignedOut) retry = setTimeout(connect, RETRY_MS);
    }

    function disconnect() {
      clearTimeout(retry);
      stream?.close();
      stream = undefined;
    }

    function connect() {
      disconnect();
      if (document.hidden) return;
      const opened = new EventSource(`/api/v1/traffic/live?${query}`);
      let wasOpen = false;
      opened.onmessage = ({ data }) => {
        wasOpen = true;
        setLatest({ figures: JSON.parse(data), query });
        setLive(true);
      };
      opened.onerror = () => {
        if (wasOpen) return connect();
        opened.close();
        setLive(false);
        void explain(opened);
      };
      stream = opened;
    }

    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      disconnect();
    };
  }, [query]);

  const { figures, outage } = latest?.query === query ? latest : initial;
  return { figures, outage, isLive: isLive && !outage };
}
