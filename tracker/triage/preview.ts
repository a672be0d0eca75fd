import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { attachmentsOf } from '@/tracker/attachments/read';
import { crashesOfTicket } from '@/tracker/crashes/groups';
import { readThread } from '@/tracker/read-ticket';
import { ticketsSimilarTo } from '@/tracker/search/similar-tickets';
import type { Preview } from './schemas';

const MOST_COMMENTS = 5;
const MOST_SIMILAR = 5;
const MOST_BY_CRASH = 2;

/** Earlier tickets: the first few with the same crash, and then those with the most alike words. */
async function likelyOriginals(staff: Member, own: number, crashes: Preview['crashes']): Promise<Preview['similar']> {
  const crashing = crashes
    .flatMap(({ tickets }) => tickets)
    .filter(({ number, status }) => number < own && status !== 'duplicate');
  const alike = await ticketsSimilarTo(staff, own, 2 * MOST_SIMILAR);
  // A duplicate leads to its original, which is no news if that is here already.
  const listed = new Set([own, ...alike.map(({ number }) => number)]);
  const found = [
    ...crashing.slice(0, MOST_BY_CRASH),
    ...alike.filter(({ duplicateOf }) => !listed.has(duplicateOf ?? 0)),
  ];
  const once = new Map(found.map(({ number, title, status }) => [number, { number, title, status }]));
  return [...once.values()].slice(0, MOST_SIMILAR);
}

/** All that it takes to judge a ticket, in one answer. */
export async function readPreview(viewer: Viewer, number: number | string): Promise<Preview> {
  const staff = requireRole(viewer, 'staff');
  const { ticket, comments, hasAttachments } = await readThread(staff, number);
  const crashes = await crashesOfTicket(staff, ticket.number);
  return {
    ticket,
    comments: comments.slice(-MOST_COMMENTS),
    earlierComments: Math.max(0, comments.length - MOST_COMMENTS),
    attachments: hasAttachments ? await attachmentsOf(staff, number) : [],
    crashes,
    similar: await likelyOriginals(staff, ticket.number, crashes),
  };
}
