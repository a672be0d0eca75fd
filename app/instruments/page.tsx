import { FolderOpen } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, signInPath } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { BANK_LICENCE_FILE } from '@/audio/bank';
import { BANK_URL } from '@/audio/generated-files';
import { listAssignments } from '@/gallery/instruments/assignments';
import { listUploads } from '@/gallery/instruments/read-uploads';
import { buttonClass } from '@/ui/button';
import { Page } from '@/ui/page';
import { deviceAddress, OPEN_ADDRESS } from './addresses';
import { InstrumentLink } from './instrument-link';
import { Studio } from './studio';

export const generateMetadata = pageTitle('instruments.title');

const MOST_UPLOADS_LISTED = 1000;

export default async function Instruments() {
  const t = await getTranslations('instruments');
  const viewer = await currentViewer();
  const { items } = await listUploads(viewer, { page: 1, limit: MOST_UPLOADS_LISTED });
  const open = (
    <InstrumentLink href={OPEN_ADDRESS} className={buttonClass()}>
      <FolderOpen />
      {t('open.action')}
    </InstrumentLink>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={open}>
      <ClientMessages of={['instruments']}>
        <Studio
          uploads={items.map(({ id, title }) => ({ id, title }))}
          assignments={await listAssignments()}
          signInPath={viewer ? undefined : signInPath(deviceAddress())}
        />
      </ClientMessages>
      <p className="text-xs text-muted">
        {t.rich('credit', {
          link: (text) => (
            <a className="link" href={BANK_URL + BANK_LICENCE_FILE}>
              {text}
            </a>
          ),
        })}
      </p>
    </Page>
  );
}
