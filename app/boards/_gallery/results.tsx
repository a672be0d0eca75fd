import { CircuitBoard } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { currentViewer, pageMember } from '@/app/_server/viewer';
import { boardQuery } from '@/gallery/board-query';
import { listBoards } from '@/gallery/list-boards';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';
import { BoardCards } from './board-cards';

export async function Results({ parameters }: { parameters: URLSearchParams }) {
  const t = await getTranslations('boards.list');
  const query = queryOrProblem(boardQuery, parameters);
  if (typeof query === 'string') return <NothingFound path="/boards" problem={query} />;
  const viewer = query.mine ? await pageMember('tester', `/boards?${parameters}`) : await currentViewer();
  const { items, total } = await listBoards(viewer, query);
  const whose = query.mine ? 'mine' : 'public';
  if (total === 0 && (query.q || query.tag || query.tested))
    return <NothingFound path={query.mine ? '/boards?mine=true' : '/boards'} />;
  if (total === 0) {
    return (
      <Card flush>
        <EmptyState icon={<CircuitBoard />} title={t(`empty.${whose}`)}>
          {t(`emptyText.${whose}`)}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <h2 className="sr-only">{t(whose)}</h2>
      <BoardCards boards={items} showsVisibility={query.mine} />
      <Pager path="/boards" parameters={parameters} query={query} total={total} />
    </>
  );
}
