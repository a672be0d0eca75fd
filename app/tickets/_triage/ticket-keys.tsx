import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import type { Triaged } from '@/tracker/triage/edits';
import { learn, shownIn, useEdits } from './edit-store';
import { lastList } from './last-list';
import type { Staff } from './ticket-commands';
import { TriageBar } from './triage-bar';

/** The keys of triage on a ticket's own page. */
export function TicketKeys({ ticket, staff }: { ticket: Triaged; staff: Staff }) {
  const t = useTranslations('triage.commands');
  const router = useRouter();
  const shown = shownIn(useEdits(), ticket);
  // So that undo notices what others, or the page's own controls, have changed.
  useEffect(() => learn([ticket]), [ticket]);

  function move(step: number) {
    const place = lastList.numbers.indexOf(ticket.number);
    const number = place >= 0 && lastList.numbers[place + step];
    if (!number) return;
    lastList.cursor = number;
    router.replace(`/tickets/${number}`);
  }

  const commands = [
    { id: 'next', label: t('next'), key: 'j', run: () => move(1) },
    { id: 'previous', label: t('previous'), key: 'k', run: () => move(-1) },
    { id: 'edit', label: t('edit'), key: 'e', run: () => router.push(`/tickets/${ticket.number}/edit`) },
  ];
  return <TriageBar {...staff} targets={[shown]} commands={commands} withoutButtons />;
}
