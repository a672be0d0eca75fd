import type { ReactNode } from 'react';
import type { Member } from '@/accounts/viewer';
import type { Namespace } from '@/app/messages/catalogue';
import { ClientMessages } from '@/app/messages/client-messages';
import { triageChoices } from '@/tracker/choices';
import type { Staff } from './ticket-commands';

export const staffOf = (member: Member): Staff => ({
  me: { id: member.id, name: member.name },
  choices: triageChoices(member),
});

export function TriageMessages({ also = [], children }: { also?: Namespace[]; children: ReactNode }) {
  return <ClientMessages of={['triage', 'palette', 'tickets', ...also]}>{children}</ClientMessages>;
}
