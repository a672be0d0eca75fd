import { Tag } from 'lucide-react';
import { redirect } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { TicketTabs } from '@/app/tickets/tabs';
import { TicketMarkdown } from '@/app/tickets/ticket-markdown';
import { trackerViewer } from '@/app/tickets/tracker-viewer';
import { paging, rowsOfPage } from '@/platform/lists';
import { mayTriage } from '@/tracker/permissions';
import { SECTIONS } from '@/tracker/releases/changelog';
import { releasePath } from '@/tracker/releases/path';
import { listReleases } from '@/tracker/releases/read-releases';
import type { ReleaseSummary } from '@/tracker/releases/schemas';
import { LONGEST_VERSION } from '@/tracker/vocabulary';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { Link } from '@/ui/link';
import { EmptyState, Page } from '@/ui/page';
import { planReleaseAction } from './actions';
import { ReleaseState } from './release-state';

export const generateMetadata = pageTitle('releases.list.title');

const PATH = '/releases';
const pages = paging(20);

function ReleaseRow({ version, state, releasedAt, notes, fixed, open }: ReleaseSummary) {
  const t = useTranslations('releases');
  const counts = { ...fixed, open };
  const told = [...SECTIONS, 'open' as const].filter((name) => counts[name] > 0);
  return (
    <li className="grid items-start gap-x-6 gap-y-2 p-4 sm:grid-cols-[13rem_1fr_auto]">
      <div className="min-w-0">
        <h2 className="font-mono text-lg font-semibold wrap-anywhere">
          <Link href={releasePath(version)} className="hover:underline">
            {version}
          </Link>
        </h2>
        <ReleaseState state={state} releasedAt={releasedAt} />
      </div>
      <div className="min-w-0 space-y-2 pt-1">
        {notes && <TicketMarkdown>{notes.split('\n\n', 1).join('')}</TicketMarkdown>}
        <p className="text-muted">
          {told.map((name) => t(`counts.${name}`, { count: counts[name] })).join(' · ') || t('list.nothing')}
        </p>
      </div>
      <ButtonLink href={releasePath(version)} aria-label={t('list.changelogOf', { version })} className="max-sm:hidden">
        {t('list.changelog')}
      </ButtonLink>
    </li>
  );
}

export default async function Releases({ searchParams }: { searchParams: SearchParams }) {
  const viewer = await trackerViewer(PATH);
  const releases = await listReleases(viewer);
  const t = await getTranslations('releases.list');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(pages, parameters);
  if (typeof query === 'string') redirect(PATH);
  const { skip, take } = rowsOfPage(query);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <TicketTabs current={PATH} />
      {mayTriage(viewer) && (
        <Form action={planReleaseAction} className="flex flex-wrap items-start gap-2">
          <TextField
            name="version"
            label={t('version')}
            placeholder={t('example')}
            maxLength={LONGEST_VERSION}
            autoComplete="off"
            required
          />
          <SubmitButton className="mt-6.5">{t('plan')}</SubmitButton>
        </Form>
      )}
      <Card flush>
        {releases.length === 0 && (
          <EmptyState icon={<Tag />} title={t('emptyTitle')}>
            {t('emptyText')}
          </EmptyState>
        )}
        <ol className="divide-y">
          {releases.slice(skip, skip + take).map((release) => (
            <ReleaseRow key={release.version} {...release} />
          ))}
        </ol>
      </Card>
      {releases.length > take && <Pager path={PATH} parameters={parameters} query={query} total={releases.length} />}
    </Page>
  );
}
