import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { EDITABLE_FIELDS } from './edit-ticket';
import { mayEdit } from './permissions';
import { AUTHOR, COMMENT_FIELDS, noSuchTicket, TICKET_FIELDS, visibleTicket, withAuthorName } from './records';
import type { Comment, Ticket } from './schemas';

export interface Change {
  id: number;
  field: (typeof EDITABLE_FIELDS)[number];
  /** The new value, except of a text: what someone edited out is not shown again. */
  after: string | null;
  author: string | null;
  createdAt: Date;
}

export interface Thread {
  ticket: Ticket;
  mayEdit: boolean;
  comments: Comment[];
  changes: Change[];
}

export async function readTicket(viewer: Viewer, number: number | string): Promise<Ticket> {
  const found = await database().ticket.findUnique({ where: visibleTicket(viewer, number), select: TICKET_FIELDS });
  if (!found) throw noSuchTicket();
  return withAuthorName(found);
}

/** A ticket with its comments and history, oldest first. */
export async function readThread(viewer: Viewer, number: number | string): Promise<Thread> {
  const found = await database().ticket.findUnique({
    where: visibleTicket(viewer, number),
    select: {
      ...TICKET_FIELDS,
      authorId: true,
      comments: { select: COMMENT_FIELDS, orderBy: { id: 'asc' } },
      changes: { select: { id: true, field: true, after: true, createdAt: true, ...AUTHOR }, orderBy: { id: 'asc' } },
    },
  });
  if (!found) throw noSuchTicket();
  const { authorId, comments, changes, ...ticket } = found;
  return {
    ticket: withAuthorName(ticket),
    mayEdit: mayEdit(viewer, authorId),
    comments: comments.map(withAuthorName),
    changes: changes.map((change) => ({
      ...withAuthorName(change),
      field: change.field as Change['field'],
      after: change.field === 'title' || change.field === 'body' ? null : change.after,
    })),
  };
}
