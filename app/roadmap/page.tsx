import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { signInPath } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { LiveTickets } from '@/app/tickets/live-tickets';
import { TicketTabs } from '@/app/tickets/tabs';
import { trackerViewer } from '@/app/tickets/tracker-viewer';
import { releasePath } from '@/tracker/releases/path';
import { readRoadmap } from '@/tracker/releases/roadmap';
import { type Feature, roadmapQuery } from '@/tracker/releases/schemas';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Count } from '@/ui/count';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';
import { VoteButton } from './vote-button';

export const generateMetadata = pageTitle('releases.roadmap.title');

const PATH = '/roadmap';
const LAMPS = { wished: 'bg-blue', planned: 'bg-teal', in_progress: 'bg-violet', shipped: 'bg-green' };

function FeatureRow({ feature, isVisitor }: { feature: Feature; isVisitor: boolean }) {
  const { number, title, fixedVersion } = feature;
  return (
    <li className="grid grid-cols-[auto_1fr] gap-x-3 p-3">
      <VoteButton feature={feature} signInPath={isVisitor ? signInPath(PATH) : undefined} />
      <div className="min-w-0 wrap-anywhere">
        <a href={`/tickets/${number}`} className="block min-h-6 font-medium hover:underline">
          <bdi>{title}</bdi>
        </a>
        <p className="font-mono text-xs text-muted">
          #{number}
          {fixedVersion && (
            <Link href={releasePath(fixedVersion)} className="link ml-2">
              {fixedVersion}
            </Link>
          )}
        </p>
      </div>
    </li>
  );
}

export default async function RoadmapPage({ searchParams }: { searchParams: SearchParams }) {
  const viewer = await trackerViewer(PATH);
  const t = await getTranslations('releases.roadmap');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(roadmapQuery, parameters);
  if (typeof query === 'string' || (query.page > 1 && !query.stage)) redirect(PATH);
  const readAt = Date.now();
  const { stages } = await readRoadmap(viewer, query);
  const total = stages[0]?.total ?? 0;
  const actions = (
    <>
      {query.stage && <ButtonLink href={PATH}>{t('back')}</ButtonLink>}
      <ButtonLink href="/tickets/new?type=feature" variant="primary">
        <Plus />
        {t('wish')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      <TicketTabs current={PATH} />
      <ClientMessages of={['releases', 'tickets']}>
        <div className={clsx('grid items-start gap-4', !query.stage && 'sm:grid-cols-2 lg:grid-cols-4')}>
          {stages.map(({ stage, total, items }) => (
            <Card
              key={stage}
              flush
              title={
                <>
                  <span className={clsx('mr-2 inline-block size-2 rounded-full', LAMPS[stage])} />
                  {t(`stages.${stage}`)}
                </>
              }
              aside={
                <span className="font-mono">
                  <Count of={total} />
                </span>
              }
            >
              {total === 0 && <p className="p-4 text-muted">{t(`none.${stage}`)}</p>}
              <ol className="divide-y">
                {items.map((feature) => (
                  <FeatureRow key={feature.number} feature={feature} isVisitor={!viewer} />
                ))}
              </ol>
              {!query.stage && total > items.length && (
                <Link href={`${PATH}?stage=${stage}&limit=50`} className="link block border-t p-3 text-center">
                  {t('all', { count: total })}
                </Link>
              )}
            </Card>
          ))}
        </div>
      </ClientMessages>
      {query.stage && total > 0 && <Pager path={PATH} parameters={parameters} query={query} total={total} />}
      <LiveTickets since={readAt} />
    </Page>
  );
}
