import { clsx } from 'clsx';
import { ListChecks } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { orNotFound } from '@/app/_server/viewer';
import { ReleaseState } from '@/app/releases/release-state';
import { LiveTickets } from '@/app/tickets/live-tickets';
import { TicketTabs } from '@/app/tickets/tabs';
import { TicketMarkdown } from '@/app/tickets/ticket-markdown';
import { trackerViewer } from '@/app/tickets/tracker-viewer';
import { mayTriage } from '@/tracker/permissions';
import { SECTIONS } from '@/tracker/releases/changelog';
import { releasePath } from '@/tracker/releases/path';
import { readRelease } from '@/tracker/releases/read-releases';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy';
import { EmptyState, Page } from '@/ui/page';
import { EntryList } from './entry-list';
import { ReleaseForm } from './release-form';

interface Props {
  params: Promise<{ version: string }>;
}

const read = cache(async (version: string) => {
  const viewer = await trackerViewer(releasePath(version));
  return { viewer, readAt: Date.now(), release: await orNotFound(readRelease(viewer, version)) };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { version } = (await read((await params).version)).release;
  return { title: (await getTranslations('releases.release'))('heading', { version }) };
}

export default async function ReleasePage({ params }: Props) {
  // Next decodes a parameter for generateMetadata, and not for the page.
  const { viewer, readAt, release } = await read(decodeURIComponent((await params).version));
  const { version, state, releasedAt, notes, fixed, changelog, remaining, withheld = [] } = release;
  const t = await getTranslations('releases');
  const mayRelease = mayTriage(viewer) && !releasedAt;
  const actions = (
    <>
      {mayTriage(viewer) && <ButtonLink href={`${releasePath(version)}/edit`}>{t('edit.title')}</ButtonLink>}
      <CopyButton text={release.markdown}>{t('release.copy')}</CopyButton>
    </>
  );
  return (
    <Page
      title={t('release.heading', { version })}
      lead={<ReleaseState state={state} releasedAt={releasedAt} />}
      actions={actions}
    >
      <TicketTabs current="/releases" />
      <div className={clsx('grid items-start gap-5', mayRelease && 'md:grid-cols-[1fr_19rem]')}>
        <div className="flex min-w-0 flex-col gap-5">
          {notes && (
            <Card title={t('release.notes')} aside={!releasedAt && t('release.draft')}>
              <TicketMarkdown>{notes}</TicketMarkdown>
            </Card>
          )}
          <Card title={t('release.changelog')}>
            {changelog.length === 0 && (
              <EmptyState heading="h3" icon={<ListChecks />} title={t('release.emptyTitle')}>
                {t('release.emptyText')}
              </EmptyState>
            )}
            {SECTIONS.filter((type) => fixed[type] > 0).map((type) => (
              <section key={type} className="not-first:mt-5">
                <h3 className="mb-2 font-semibold">{t(`release.sections.${type}`)}</h3>
                <EntryList entries={changelog.filter((entry) => entry.type === type)} />
              </section>
            ))}
          </Card>
          {remaining.length > 0 && (
            <Card title={t('release.remaining')}>
              <EntryList entries={remaining} withStatus />
            </Card>
          )}
          {withheld.length > 0 && (
            <Card title={t('release.withheld')} aside={t('release.withheldHint')}>
              <EntryList entries={withheld} withStatus />
            </Card>
          )}
        </div>
        {mayRelease && <ReleaseForm version={version} isPlanned={state === 'planned'} />}
      </div>
      <LiveTickets since={readAt} />
    </Page>
  );
}
