'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';

/** However busy the tracker is, a page is rendered again at most this often. */
const CALM_MS = 1000;
const RETRY_MS = 5000;

interface LiveTicketsProps {
  since: number;
  number?: number;
  /** Told which tickets changed, each time that the page is rendered again. */
  onChange?(numbers: number[]): void;
}

/**
 * Renders the page again when a ticket that the viewer may see changes, or only when the ticket `number` does. What
 * is being typed stays. `since` is the server's time when it read the page's data. A tab that is out of sight holds no
 * connection, of which a browser has six, and catches up when it is shown.
 */
export function LiveTickets({ since, number, onChange }: LiveTicketsProps) {
  const tell = useEffectEvent((numbers: number[]) => onChange?.(numbers));
  const router = useRouter();
  const readAt = useRef(since);
  useEffect(() => {
    readAt.current = since;
  }, [since]);

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let pending: ReturnType<typeof setTimeout> | undefined;
    let refreshedAt = 0;
    const changed = new Set<number>();

    function refresh() {
      pending = undefined;
      refreshedAt = Date.now();
      // Without a connection, Next would replace the page with the browser's error page.
      if (navigator.onLine) router.refresh();
      tell([...changed]);
      changed.clear();
    }

    function connect() {
      source?.close();
      clearTimeout(retry);
      if (document.hidden) return;
      source = new EventSource(`/api/v1/tickets/live?since=${readAt.current}${number ? `&number=${number}` : ''}`);
      source.onmessage = ({ data }) => {
        for (const one of JSON.parse(data).numbers) changed.add(one);
        pending ??= setTimeout(refresh, Math.max(0, refreshedAt + CALM_MS - Date.now()));
      };
      // The browser tries again by itself, except after an error status, as from a portal that is starting.
      source.onerror = () => {
        if (source?.readyState === EventSource.CLOSED) retry = setTimeout(connect, RETRY_MS);
      };
    }

    connect();
    document.addEventListener('visibilitychange', connect);
    addEventListener('online', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      removeEventListener('online', connect);
      source?.close();
      clearTimeout(retry);
      clearTimeout(pending);
    };
  }, [router, number]);
  return null;
}
