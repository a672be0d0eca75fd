// A notification as its owner may see it now. The inbox, its count and mail all read through this.
import { z } from 'zod';
import { DELETED_USER, type Member } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { nameSql, readSql } from '@/tracker/records';
import { commentVisibleSql, visibleSql } from '@/tracker/visibility';
import { STATUSES, type Status } from '@/tracker/vocabulary';

export const newsSchema = z.object({
  number: z.int(),
  title: z.string(),
  kind: z.enum(['commented', 'mentioned', 'assigned', 'status', 'merged']),
  actor: z.string().describe('The name of who did it'),
  status: z.enum(STATUSES).nullable().describe('The status that it set'),
  duplicateOf: z.int().nullable().describe('The ticket that this one is merged into, if the caller may see that'),
  commentId: z.int().nullable(),
  text: z.string().describe('The start of the comment, or of the ticket that mentions the caller'),
  createdAt: z.date(),
});
export type News = z.output<typeof newsSchema>;

const JOINED = Prisma.raw('CROSS JOIN Ticket t ON t.number = n.ticketNumber LEFT JOIN Comment c ON c.id = n.commentId');

/** FROM and WHERE over the member's notifications `n`, leaving out what they may not see and what was deleted. */
export const fromVisibleNews = (member: Member) => Prisma.sql`FROM Notification n ${JOINED}
  WHERE n.userId = ${member.id} AND ${visibleSql(member)}
    AND (n.commentId IS NULL OR (c.id IS NOT NULL AND ${commentVisibleSql(member)}))`;

/** Those of the notifications that the member may see, by id and oldest first. */
export function newsById(member: Member, ids: number[], longestText: number): Map<number, News> {
  const rows = readSql<News & { id: number }>(Prisma.sql`
    SELECT n.id, t.number, t.title, n.kind, n.status, n.commentId, n.createdAt,
      coalesce(${Prisma.raw(nameSql('n.actorId'))}, iif(n.actorId = '', ${DELETED_USER}, 'The team')) AS actor,
      (SELECT o.number FROM Ticket o WHERE o.number = t.duplicateOfNumber AND ${visibleSql(member, 'o')}) AS duplicateOf,
      substr(coalesce(c.body, iif(n.kind = 'mentioned', t.body, '')), 1, ${longestText}) AS text
    ${fromVisibleNews(member)} AND n.id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) ORDER BY n.id`);
  return new Map(rows.map(({ id, ...news }) => [id, { ...news, createdAt: new Date(news.createdAt) }]));
}

export const pathOfNews = ({ number, commentId }: Pick<News, 'number' | 'commentId'>) =>
  `/tickets/${number}${commentId ? `#comment-${commentId}` : ''}`;

export const statusInWords = (status: Status) => (status === 'wont_fix' ? "won't fix" : status.replace('_', ' '));
