import { Ticket } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/ui/button';
import { Form, SubmitButton } from '@/ui/form';
import { incidentTicketAction } from './actions';

interface Incident {
  subject: string;
  from: string;
  ticketNumber: number | null;
}

export function IncidentFields({ subject, from }: Incident) {
  return (
    <>
      <input type="hidden" name="subject" value={subject} />
      <input type="hidden" name="at" value={from} />
    </>
  );
}

/** Files an outage's ticket, or leads to it. */
export function TicketButton({ incident }: { incident: Incident }) {
  const t = useTranslations('spikes');
  if (incident.ticketNumber !== null) {
    return (
      <ButtonLink href={`/tickets/${incident.ticketNumber}`}>
        <Ticket />
        {t('ticket', { number: incident.ticketNumber })}
      </ButtonLink>
    );
  }
  return (
    <Form action={incidentTicketAction} className="flex flex-col items-start gap-2">
      <IncidentFields {...incident} />
      <SubmitButton variant="plain">
        <Ticket />
        {t('makeTicket')}
      </SubmitButton>
    </Form>
  );
}
