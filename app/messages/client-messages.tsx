import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { catalogue, type Namespace } from './catalogue';

/** Sends the browser the messages that the client components below it use, and no others. */
export function ClientMessages({ of = [], children }: { of?: Namespace[]; children: ReactNode }) {
  const messages = Object.fromEntries(['ui' as const, ...of].map((namespace) => [namespace, catalogue[namespace]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
