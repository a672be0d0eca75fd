import { z } from 'zod';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { Prisma } from '@/platform/database/generated/client';
import { DAY_MS } from '@/platform/days';
import { type ListPage, pageOf, paging, rowsOfPage } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { readSql } from '@/tracker/records';
import { MOST_IN_BULK, MOST_UNREAD_COUNTED } from '@/tracker/vocabulary';
import { fromVisibleNews, newsById, newsSchema } from './news';

const LONGEST_EXCERPT = 200;
const READ_KEPT_MS = 90 * DAY_MS;

export const inboxQuery = paging(50).extend({ unread: z.stringbool().default(false).describe('Only unread tickets') });

/** One ticket, with the latest that happened to it. */
export const inboxEntry = newsSchema.extend({
  unread: z.int().describe('How many of its notifications are unread'),
  mentioned: z.boolean().describe('Whether one of those mentions the caller'),
});
export type InboxEntry = z.output<typeof inboxEntry>;

export const readMarks = z.strictObject({
  numbers: z.array(z.int().min(1).max(999_999_999)).max(MOST_IN_BULK).optional().describe('Left out, it means all'),
});

const UNREAD = Prisma.raw('n.readAt IS NULL');

function countTickets(member: Member, which: Prisma.Sql, most = -1): number {
  const query = Prisma.sql`SELECT count(*) AS tickets
    FROM (SELECT DISTINCT n.ticketNumber ${fromVisibleNews(member)} AND ${which} LIMIT ${most})`;
  return readSql<{ tickets: number }>(query)[0]?.tickets ?? 0;
}

/** Of tickets, up to MOST_UNREAD_COUNTED. */
export const unreadCount = (member: Member) => countTickets(member, UNREAD, MOST_UNREAD_COUNTED);

export const hasUnread = (member: Member, ticketNumber: number) =>
  countTickets(member, Prisma.sql`${UNREAD} AND n.ticketNumber = ${ticketNumber}`) > 0;

/** The ticket with the latest news first. */
export async function listInbox(viewer: Viewer, query: z.output<typeof inboxQuery>): Promise<ListPage<InboxEntry>> {
  const member = requireRole(viewer, 'tester');
  const which = query.unread ? UNREAD : Prisma.raw('1');
  const { skip, take } = rowsOfPage(query);
  const tickets = readSql<{ latest: number; unread: number; mentions: number }>(Prisma.sql`
    SELECT max(n.id) AS latest, sum(${UNREAD}) AS unread, sum(${UNREAD} AND n.kind = 'mentioned') AS mentions
    ${fromVisibleNews(member)} AND ${which} GROUP BY n.ticketNumber ORDER BY latest DESC LIMIT ${take} OFFSET ${skip}`);
  const news = newsById(
    member,
    tickets.map(({ latest }) => latest),
    LONGEST_EXCERPT,
  );
  const items = tickets.flatMap(({ latest, unread, mentions }) => {
    const found = news.get(latest);
    return found ? [{ ...found, unread, mentioned: mentions > 0 }] : [];
  });
  return pageOf(items, query, async () => countTickets(member, which));
}

/** Also forgets what was read long ago. */
export async function markRead(viewer: Viewer, input: unknown, now = new Date()): Promise<void> {
  const userId = requireRole(viewer, 'tester').id;
  const { numbers } = parseInput(readMarks, input);
  const { notification } = database();
  await notification.updateMany({
    where: { userId, readAt: null, ticketNumber: { in: numbers } },
    data: { readAt: now },
  });
  await notification.deleteMany({ where: { userId, readAt: { lt: new Date(now.getTime() - READ_KEPT_MS) } } });
}
