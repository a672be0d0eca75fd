import { z } from 'zod';
import { paging } from '@/platform/lists';
import { attachment } from '@/tracker/attachments/schemas';
import { crashGroup } from '@/tracker/crashes/schemas';
import { comment, ticket } from '@/tracker/schemas';
import { ticketQuery } from '@/tracker/ticket-query';

export const QUEUES = ['judge', 'fix'] as const;
export type Queue = (typeof QUEUES)[number];

export const queueQuery = ticketQuery.extend({
  ...paging(50).shape,
  queue: z.enum(QUEUES).default('judge').describe('`judge`: waiting for a decision. `fix`: confirmed or in progress'),
  sort: ticketQuery.shape.sort.describe('By score unless given'),
});
export type QueueQuery = z.output<typeof queueQuery>;

export const rankedTicket = ticket.omit({ body: true }).extend({
  score: z.int().describe('Higher comes first'),
  crashes: z.int().describe('The reports that show its most reported crash'),
  reasons: z.array(z.enum(['regression', 'answered', 'new', 'unprioritised'])).describe('Why it needs attention'),
});
export type RankedTicket = z.output<typeof rankedTicket>;

export const preview = z.object({
  ticket,
  comments: z.array(comment).describe('The latest, oldest first'),
  earlierComments: z.int().describe('How many are left out'),
  attachments: z.array(attachment),
  crashes: z.array(crashGroup),
  similar: z.array(ticket.pick({ number: true, title: true, status: true })).describe('Earlier tickets, best first'),
});
export type Preview = z.output<typeof preview>;
