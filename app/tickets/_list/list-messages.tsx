import { NextIntlClientProvider, useMessages } from 'next-intl';
import type { ReactNode } from 'react';

/** Of the tickets' own messages, a list needs only the names of values. */
export function ListMessages({ children }: { children: ReactNode }) {
  const { ui, ticketList, tickets } = useMessages();
  const { types, statuses, priority } = tickets;
  const messages = { ui, ticketList, tickets: { types, statuses, priority, private: tickets.private } };
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
