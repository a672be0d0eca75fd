import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { containingWords, type ListPage, pageOf, rowsOfPage } from '@/platform/lists';
import { visibleTo } from './access';
import type { BoardQuery } from './board-query';
import { MARKED } from './data-sets/mark';
import { SUMMARY_FIELDS, summaryOf } from './records';
import type { BoardSummary } from './schemas';

const POPULAR_TAGS = 16;

/** Ties go by id, so that pages neither overlap nor skip. */
const ORDERS: Record<BoardQuery['sort'], Prisma.BoardOrderByWithRelationInput[]> = {
  newest: [{ createdAt: 'desc' }, { id: 'desc' }],
  updated: [{ updatedAt: 'desc' }, { id: 'desc' }],
  title: [{ sortTitle: 'asc' }, { id: 'asc' }],
  largest: [{ components: 'desc' }, { id: 'desc' }],
  smallest: [{ components: 'asc' }, { id: 'asc' }],
};

function filterOf(viewer: Viewer, { q, tag = [], mine, tested }: BoardQuery): Prisma.BoardWhereInput {
  return {
    AND: [
      visibleTo(viewer, mine ? 'own' : 'gallery'),
      ...(q ? containingWords(q) : []),
      tested ? MARKED : {},
      ...tag.map((name) => ({ tags: { some: { name } } })),
    ],
  };
}

/** One page of the gallery or of the viewer's own boards, and how many there are on all pages. */
export async function listBoards(viewer: Viewer, query: BoardQuery): Promise<ListPage<BoardSummary>> {
  const where = filterOf(viewer, query);
  const orderBy = ORDERS[query.sort];
  const rows = await database().board.findMany({ where, orderBy, ...rowsOfPage(query), select: SUMMARY_FIELDS });
  return pageOf(rows.map(summaryOf), query, () => database().board.count({ where }));
}

/** The tags that most boards in the gallery have. */
export async function popularTags(): Promise<{ name: string; boards: number }[]> {
  const groups = await database().boardTag.groupBy({
    by: 'name',
    where: { board: visibleTo(null, 'gallery') },
    _count: true,
    orderBy: [{ _count: { name: 'desc' } }, { name: 'asc' }],
    take: POPULAR_TAGS,
  });
  return groups.map(({ name, _count }) => ({ name, boards: _count }));
}
