import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { waitingUploads } from '@/tracker/attachments/read';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { TicketForm } from './ticket-form';

export const generateMetadata = pageTitle('filing.form.title');

const PREFILLED = ['type', 'title', 'body', 'version', 'attachment', 'private', 'report'];

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function NewTicket({ searchParams }: Props) {
  const given = await searchParams;
  const prefill = new URLSearchParams(
    PREFILLED.flatMap((name) => [given[name] ?? []].flat().map((value) => [name, value])),
  );
  const path = `/tickets/new${prefill.size > 0 ? `?${prefill}` : ''}`;
  const member = await pageMember('tester', path);
  const t = await getTranslations('filing.form');
  const files = await waitingUploads(member, prefill.getAll('attachment'));
  // Each prefilled address has a draft of its own, so that following a link overwrites none.
  const draftName = `${member.id}.${path}`;
  return (
    <Page width="text" title={t('title')} lead={t('lead')}>
      <Card>
        <ClientMessages of={['filing', 'tickets']}>
          <TicketForm
            key={draftName}
            draftName={draftName}
            report={Number(prefill.get('report')) || undefined}
            initial={{ key: crypto.randomUUID(), fields: Object.fromEntries(prefill), files }}
          />
        </ClientMessages>
      </Card>
    </Page>
  );
}
