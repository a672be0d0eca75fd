import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PriorityMark, StatusMark, TypeMark } from '@/app/tickets/marks';
import { PriorityOptions, StatusOptions } from '@/app/tickets/options';
import type { Ticket } from '@/tracker/schemas';
import { Card } from '@/ui/card';
import { Time } from '@/ui/time';
import { TriageSelect } from './triage-select';

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <dl>
      <dt className="mb-1 text-xs font-medium text-muted">{label}</dt>
      <dd>{children}</dd>
    </dl>
  );
}

export function Details({ ticket, mayTriage }: { ticket: Ticket; mayTriage: boolean }) {
  const t = useTranslations('tickets.fields');
  const { number, status, priority } = ticket;
  return (
    <Card className="md:sticky md:top-4 md:order-last">
      <div className="grid grid-cols-2 gap-4 md:grid-cols-1">
        {mayTriage ? (
          <>
            <TriageSelect number={number} name="status" label={t('status')} value={status}>
              <StatusOptions />
            </TriageSelect>
            <TriageSelect number={number} name="priority" label={t('priority')} value={String(priority ?? 'none')}>
              <PriorityOptions />
            </TriageSelect>
          </>
        ) : (
          <>
            <Fact label={t('status')}>
              <StatusMark status={status} />
            </Fact>
            <Fact label={t('priority')}>
              <PriorityMark priority={priority} />
            </Fact>
          </>
        )}
        <Fact label={t('type')}>
          <TypeMark type={ticket.type} />
        </Fact>
        <Fact label={t('createdAt')}>
          <Time at={ticket.createdAt} />
        </Fact>
      </div>
    </Card>
  );
}
