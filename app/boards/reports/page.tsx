import { ShieldCheck } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { dismissAction } from '@/app/boards/actions';
import { boardPath } from '@/app/boards/addresses';
import { Thumbnail, VisibilityBadge } from '@/app/boards/marks';
import { BoardButton, TakeDownOrRestore, TakedownNotice } from '@/app/boards/moderation';
import { queueQuery } from '@/gallery/board-query';
import { listQueue } from '@/gallery/reports';
import type { BoardSummary, Report } from '@/gallery/schemas';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { EmptyState, Page } from '@/ui/page';
import { Time } from '@/ui/time';

const PATH = '/boards/reports';

export const generateMetadata = pageTitle('boards.queue.title');

async function Case({ board }: { board: BoardSummary & { reports: Report[] } }) {
  const t = await getTranslations('boards.queue');
  const title = (
    <Link href={boardPath(board.id)} className="link wrap-anywhere">
      {board.title}
    </Link>
  );
  const aside = (
    <span className="flex items-center gap-2">
      {board.owner}
      <VisibilityBadge board={board} />
    </span>
  );
  return (
    <Card title={title} aside={aside}>
      <div className="flex items-start gap-4 max-sm:flex-col">
        <Thumbnail id={board.id} version={board.version} className="w-full rounded sm:w-56" />
        <div className="flex w-full min-w-0 flex-col gap-4">
          <TakedownNotice board={board} />
          {board.reports.map(({ id, reporter, reason, createdAt }) => (
            <blockquote key={id} className="border-l-2 border-edge pl-3">
              <p className="whitespace-pre-wrap wrap-anywhere">{reason}</p>
              <p className="text-xs text-muted">
                {reporter} · <Time at={createdAt} withClock />
              </p>
            </blockquote>
          ))}
          <TakeDownOrRestore board={board} />
          {board.reports.length > 0 && (
            <BoardButton id={board.id} action={dismissAction}>
              {t('dismiss')}
            </BoardButton>
          )}
        </div>
      </div>
    </Card>
  );
}

async function Cases({ viewer, parameters }: { viewer: Member; parameters: URLSearchParams }) {
  const t = await getTranslations('boards.queue');
  const query = queryOrProblem(queueQuery, parameters);
  if (typeof query === 'string') return <NothingFound path={PATH} problem={query} />;
  const { items, total } = await listQueue(viewer, query);
  return total === 0 ? (
    <Card flush>
      <EmptyState icon={<ShieldCheck />} title={t(`empty.${query.state}`)}>
        {t('emptyText')}
      </EmptyState>
    </Card>
  ) : (
    <>
      {items.map((board) => (
        <Case key={board.id} board={board} />
      ))}
      <Pager path={PATH} parameters={parameters} query={query} total={total} />
    </>
  );
}

export default async function Reports({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('boards.queue');
  const [viewer, parameters] = [await pageMember('staff', PATH), await parametersOf(searchParams)];
  const tabs = queueQuery.shape.state.unwrap().options.map((state) => {
    const isShown = state === (parameters.get('state') || 'reported');
    return (
      <ButtonLink
        key={state}
        href={`${PATH}?state=${state}`}
        variant={isShown ? 'plain' : 'quiet'}
        aria-current={isShown}
      >
        {t(`states.${state}`)}
      </ButtonLink>
    );
  });
  return (
    <Page title={t('title')} lead={t('lead')} actions={tabs} width="text">
      <Cases viewer={viewer} parameters={parameters} />
    </Page>
  );
}
