import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { catalogue } from '@/app/messages/catalogue';

const { ui, ticketList, tickets } = catalogue;

/** Of the tickets' own messages, a list needs only the names of values. */
const MESSAGES = {
  ui,
  ticketList,
  tickets: { types: tickets.types, statuses: tickets.statuses, priority: tickets.priority, private: tickets.private },
};

export function ListMessages({ children }: { children: ReactNode }) {
  return <NextIntlClientProvider messages={MESSAGES}>{children}</NextIntlClientProvider>;
}
