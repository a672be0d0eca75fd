import { useEffect, useState } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';
import { fetchReading, type Reading } from './reading';

const RETRY_MS = 3000;

export type FiguresOfQuery = Reading<TrafficDashboard> & { query: string };

/** Keeps the figures current while the page is in sight. Those of the last query stay until the next one's arrive. */
export function useLiveFigures(initial: FiguresOfQuery, query: string) {
  const [latest, setLatest] = useState(initial);
  const [isConnected, setConnected] = useState(true);

  useEffect(() => {
    let stream: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    // An EventSource does not tell why it was refused, so the plain route is asked.
    async function explain(refused: EventSource) {
      const reading = await fetchReading<TrafficDashboard>(`/api/v1/traffic?${query}`);
      if (stream !== refused) return;
      const kind = reading.failure?.kind;
      // Figures that are only getting old are better than none while the portal restarts.
      setLatest((shown) => (kind === 'unanswered' && shown.query === query ? shown : { ...reading, query }));
      if (kind !== 'invalid' && kind !== 'denied') retry = setTimeout(connect, RETRY_MS);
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
        setLatest({ value: JSON.parse(data), query });
        setConnected(true);
      };
      opened.onerror = () => {
        if (wasOpen) return connect();
        opened.close();
        setConnected(false);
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

  const shown = latest.query !== query && initial.query === query ? initial : latest;
  return { figures: shown.value, failure: shown.failure, isLoading: shown.query !== query, isConnected };
}
