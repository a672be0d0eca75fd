import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { readThread } from '@/tracker/read-ticket';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { TicketEditor } from './ticket-editor';

export const generateMetadata = pageTitle('tickets.edit.title');

export default async function EditTicket({ params }: { params: Promise<{ number: string }> }) {
  const { number } = await params;
  const member = await pageMember('tester', `/tickets/${number}/edit`);
  const { ticket, mayEdit } = await orNotFound(readThread(member, number));
  if (!mayEdit) redirect(`/tickets/${ticket.number}`);
  const t = await getTranslations('tickets');
  const { title, body, revision } = ticket;
  return (
    <Page title={t('edit.title')} lead={t('thread.heading', { number, title })}>
      <Card>
        <ClientMessages of={['tickets', 'filing']}>
          <TicketEditor
            number={ticket.number}
            stored={{ title, body, revision }}
            draftName={`${member.id}.edit.${ticket.number}`}
          />
        </ClientMessages>
      </Card>
    </Page>
  );
}
