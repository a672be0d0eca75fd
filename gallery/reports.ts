import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { type ListPage, pageOf, rowsOfPage } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { requireRight, visibleTo } from './access';
import type { QueueQuery } from './board-query';
import { inTurn } from './in-turn';
import { getBoard } from './read-boards';
import { SUMMARY_FIELDS, summaryOf } from './records';
import { type BoardSummary, type Report, withReason } from './schemas';

const reporting = rateLimit('reports', 60, 10);

const OPEN = { closedAt: null };
const REPORTS_SHOWN = 20;

/** The part of a board's update that takes it out of the queue. */
export const closingReports = () => ({ reports: { updateMany: { where: OPEN, data: { closedAt: new Date() } } } });

/** An account has one open report on a board: another replaces its reason. Only staff learn of it. */
export function reportBoard(viewer: Viewer, boardId: string, input: unknown): Promise<void> {
  return inTurn(async () => {
    const reporterId = requireRole(viewer, 'tester').id;
    await getBoard(viewer, boardId);
    const data = { boardId, reporterId, ...parseInput(withReason, input) };
    reporting.take(reporterId);
    const { count } = await database().boardReport.updateMany({ where: { boardId, reporterId, ...OPEN }, data });
    if (count === 0) await database().boardReport.create({ data });
  });
}

export function dismissReports(viewer: Viewer, id: string): Promise<void> {
  return inTurn(async () => {
    await requireRight(viewer, id, 'moderate');
    await database().board.update({ where: { id }, data: closingReports() });
  });
}

function inQueue(viewer: Viewer, state: QueueQuery['state']): Prisma.BoardWhereInput {
  const visible = visibleTo(requireRole(viewer, 'staff'), 'link');
  return { AND: [visible, state === 'reported' ? { reports: { some: OPEN } } : { takenDownAt: { not: null } }] };
}

/** How many boards wait for staff to look at their reports. */
export async function countReportedBoards(viewer: Viewer): Promise<number> {
  return database().board.count({ where: inQueue(viewer, 'reported') });
}

/** For staff: the boards with open reports, most reported first, or those taken down, latest first. */
export async function listQueue(
  viewer: Viewer,
  query: QueueQuery,
): Promise<ListPage<BoardSummary & { reports: Report[] }>> {
  const where = inQueue(viewer, query.state);
  const rows = await database().board.findMany({
    where,
    orderBy: [query.state === 'reported' ? { reports: { _count: 'desc' } } : { takenDownAt: 'desc' }, { id: 'asc' }],
    ...rowsOfPage(query),
    select: {
      ...SUMMARY_FIELDS,
      reports: {
        where: OPEN,
        orderBy: { id: 'asc' },
        take: REPORTS_SHOWN,
        select: { id: true, reason: true, createdAt: true, reporter: { select: { name: true } } },
      },
    },
  });
  const items = rows.map(({ reports, ...row }) => ({
    ...summaryOf(row),
    reports: reports.map((report) => ({ ...report, reporter: report.reporter.name })),
  }));
  return pageOf(items, query, () => database().board.count({ where }));
}
