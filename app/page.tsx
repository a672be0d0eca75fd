import { getTranslations } from 'next-intl/server';
import { hasRole } from '@/accounts/viewer';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { TicketDigest } from './_home/ticket-digest';
import { currentViewer } from './_server/viewer';

export default async function Home() {
  const t = await getTranslations('home');
  const viewer = await currentViewer();
  return (
    <Page
      title={viewer ? t('greeting', { name: viewer.name }) : t('title')}
      actions={<ButtonLink href="/tickets/new">{t('fileTicket')}</ButtonLink>}
    >
      {hasRole(viewer, 'staff') && (
        <TicketDigest title={t('untriaged')} query="status=open&priority=none" empty={t('noneUntriaged')} />
      )}
    </Page>
  );
}
