'use client';

import { useEffect } from 'react';
import { markReadAction } from './actions';

/** An action, since its answer brings the header's new count. A tab opened in the background waits until it is shown. */
export function ReadOnSight({ ticketNumber }: { ticketNumber: number }) {
  useEffect(() => {
    function markIfShown() {
      if (document.hidden) return;
      const form = new FormData();
      form.set('number', String(ticketNumber));
      // Without a connection it stays unread.
      markReadAction({}, form).catch(() => {});
    }
    markIfShown();
    document.addEventListener('visibilitychange', markIfShown);
    return () => document.removeEventListener('visibilitychange', markIfShown);
  }, [ticketNumber]);
  return null;
}
