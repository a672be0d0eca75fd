import type { Viewer } from '@/accounts/viewer';
import { hasUnread } from '@/tracker/notifications/inbox';
import { ReadOnSight } from './read-on-sight';

/** For a ticket's page. With nothing unread it sends the browser nothing. */
export function MarkRead({ ticketNumber, viewer }: { ticketNumber: number; viewer: Viewer }) {
  return viewer && hasUnread(viewer, ticketNumber) && <ReadOnSight ticketNumber={ticketNumber} />;
}
