import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import type { ListPage } from '@/platform/lists';
import { crashCounts } from '@/tracker/crashes/groups';
import { listTickets } from '@/tracker/list-tickets';
import { mayTriage } from '@/tracker/permissions';
import { readSql } from '@/tracker/records';
import type { Ticket } from '@/tracker/schemas';
import type { TicketQuery } from '@/tracker/ticket-query';
import { commentVisibleSql } from '@/tracker/visibility';

type Shown =
  'number' | 'title' | 'type' | 'status' | 'priority' | 'private' | 'hidden' | 'labels' | 'assignee' | 'votes';

/** What a table shows of a ticket. The counts hold only what the viewer may see. */
export interface TicketRow extends Pick<Ticket, Shown | 'createdAt' | 'updatedAt'> {
  comments: number;
  crashes: number;
  /** For staff: the rest of what triage changes. */
  triage?: Pick<Ticket, 'assigneeId' | 'affectedVersions' | 'fixedVersion' | 'duplicateOf' | 'locked'>;
}

export async function listRows(viewer: Viewer, query: TicketQuery): Promise<ListPage<TicketRow>> {
  const { items, total } = await listTickets(viewer, query);
  const counts = readSql<{ number: number; comments: number; hasCrashes: number }>(Prisma.sql`SELECT value number,
      (SELECT count(*) FROM Comment c WHERE c.ticketNumber = value AND ${commentVisibleSql(viewer)}) comments,
      EXISTS (SELECT 1 FROM TicketCrash WHERE ticketNumber = value) hasCrashes
    FROM json_each(${JSON.stringify(items.map((ticket) => ticket.number))}) ORDER BY key`);
  const crashing = counts.flatMap(({ number, hasCrashes }) => (hasCrashes ? number : []));
  const crashes = crashing.length > 0 ? await crashCounts(viewer, crashing) : undefined;
  const rows = items.map((ticket, place) => ({
    number: ticket.number,
    title: ticket.title,
    type: ticket.type,
    status: ticket.status,
    priority: ticket.priority,
    private: ticket.private,
    hidden: ticket.hidden,
    labels: ticket.labels,
    assignee: ticket.assignee,
    votes: ticket.votes,
    createdAt: ticket.createdAt,
    updatedAt: ticket.updatedAt,
    comments: counts[place]?.comments ?? 0,
    crashes: crashes?.get(ticket.number) ?? 0,
    ...(mayTriage(viewer) && {
      triage: {
        assigneeId: ticket.assigneeId,
        affectedVersions: ticket.affectedVersions,
        fixedVersion: ticket.fixedVersion,
        duplicateOf: ticket.duplicateOf,
        locked: ticket.locked,
      },
    }),
  }));
  return { items: rows, total };
}
