import { requireRole, type Viewer } from '@/accounts/viewer';
import { attachmentsOf } from '@/tracker/attachments/read';
import { crashesOfTicket } from '@/tracker/crashes/groups';
import { readThread } from '@/tracker/read-ticket';
import { ticketsSimilarTo } from '@/tracker/search/similar-tickets';
import type { Preview } from './schemas';

const MOST_COMMENTS = 5;
const MOST_SIMILAR = 5;

/** All that it takes to judge a ticket, in one answer. */
export async function readPreview(viewer: Viewer, number: number | string): Promise<Preview> {
  const staff = requireRole(viewer, 'staff');
  const { ticket, comments, hasAttachments } = await readThread(staff, number);
  const alike = await ticketsSimilarTo(staff, number, 2 * MOST_SIMILAR);
  return {
    ticket,
    comments: comments.slice(-MOST_COMMENTS),
    earlierComments: Math.max(0, comments.length - MOST_COMMENTS),
    attachments: hasAttachments ? await attachmentsOf(staff, number) : [],
    crashes: await crashesOfTicket(staff, ticket.number),
    similar: alike
      // A duplicate leads to its original, which is no news if that is here already.
      .filter(({ duplicateOf }) => ![ticket, ...alike].some((other) => other.number === duplicateOf))
      .slice(0, MOST_SIMILAR)
      .map(({ number, title, status }) => ({ number, title, status })),
  };
}
