import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { releasePath } from '@/tracker/releases/path';
import { readSummary } from '@/tracker/releases/read-releases';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { NotesEditor } from './notes-editor';

export const generateMetadata = pageTitle('releases.edit.title');

export default async function EditNotes({ params }: { params: Promise<{ version: string }> }) {
  const asked = decodeURIComponent((await params).version);
  const staff = await pageMember('staff', `${releasePath(asked)}/edit`);
  const { version, notes, revision } = await orNotFound(readSummary(staff, asked));
  const t = await getTranslations('releases');
  return (
    <Page title={t('edit.title')} lead={t('release.heading', { version })}>
      <Card>
        <ClientMessages of={['tickets']}>
          <NotesEditor
            version={version}
            stored={{ body: notes, revision }}
            label={t('release.notes')}
            draftName={`${staff.id}.notes.${version}`}
          />
        </ClientMessages>
      </Card>
    </Page>
  );
}
