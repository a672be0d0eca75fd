import { clsx } from 'clsx';
import { Code, FileMusic, Flag, FolderOpen, LogIn } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { hasRole } from '@/accounts/viewer';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, signInPath } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { countReportedBoards } from '@/gallery/reports';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { Filters } from './_gallery/filters';
import { OwnBoards } from './_gallery/own-boards';
import { Results } from './_gallery/results';
import { Upload } from './_upload/upload';
import { ExampleCards } from './example-cards';

export const generateMetadata = pageTitle('boards.title');

export default async function Boards({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('boards');
  const [viewer, parameters] = [await currentViewer(), await parametersOf(searchParams)];
  const actions = (
    <>
      {hasRole(viewer, 'staff') && (
        <ButtonLink href="/boards/reports">
          <Flag />
          {t('queue.link', { count: await countReportedBoards(viewer) })}
        </ButtonLink>
      )}
      <ButtonLink href="/boards/from-midi">
        <FileMusic />
        {t('fromMidi')}
      </ButtonLink>
      <ButtonLink href="/scripts">
        <Code />
        {t('scripts')}
      </ButtonLink>
      <ButtonLink href="/boards/local">
        <FolderOpen />
        {t('runLocally')}
      </ButtonLink>
      {!viewer && (
        <ButtonLink href={signInPath('/boards')} variant="primary">
          <LogIn />
          {t('upload.signIn')}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      <div className={clsx('grid items-start gap-6', viewer && 'lg:grid-cols-[1fr_17rem]')}>
        {viewer && (
          <div className="grid min-w-0 grid-cols-1 items-start gap-4 sm:max-lg:grid-cols-2 lg:order-last">
            <ClientMessages of={['boards']}>
              <Upload />
            </ClientMessages>
            <OwnBoards viewer={viewer} />
          </div>
        )}
        <div className="flex min-w-0 flex-col gap-4">
          <Filters parameters={parameters} isSignedIn={viewer !== null} />
          <div className="flex flex-col gap-4 transition-opacity peer-aria-busy:opacity-60">
            <Results parameters={parameters} />
          </div>
          <h2 className="mt-4 -mb-1 text-base font-semibold">{t('examplesHeading')}</h2>
          <ExampleCards />
        </div>
      </div>
    </Page>
  );
}
