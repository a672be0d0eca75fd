import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { editTicketAction } from '@/app/tickets/actions';
import { marksOf } from '@/app/tickets/changed-fields';
import { TicketFields } from '@/app/tickets/ticket-fields';
import { readThread } from '@/tracker/read-ticket';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Page } from '@/ui/page';
import { FirstValue } from './first-value';

export const generateMetadata = pageTitle('tickets.edit.title');

export default async function EditTicket({ params }: { params: Promise<{ number: string }> }) {
  const { number } = await params;
  const member = await pageMember('tester', `/tickets/${number}/edit`);
  const { ticket, mayEdit } = await orNotFound(readThread(member, number));
  if (!mayEdit) redirect(`/tickets/${ticket.number}`);
  const t = await getTranslations('tickets');
  return (
    <Page width="text" title={t('edit.title')} lead={t('thread.heading', { number, title: ticket.title })}>
      <Card>
        <Form action={editTicketAction}>
          <input type="hidden" name="number" value={ticket.number} />
          <input type="hidden" name="revision" value={ticket.revision} />
          <FirstValue name="openedWith" value={marksOf(ticket)} />
          <TicketFields ticket={ticket} />
          <div className="flex justify-end gap-2">
            <ButtonLink href={`/tickets/${ticket.number}`}>{t('edit.cancel')}</ButtonLink>
            <SubmitButton>{t('edit.save')}</SubmitButton>
          </div>
        </Form>
      </Card>
    </Page>
  );
}
