import { NextIntlClientProvider, useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import type { Namespace } from './catalogue';

/** Sends the browser the messages that the client components below it use, and no others. */
export function ClientMessages({ of = [], children }: { of?: Namespace[]; children: ReactNode }) {
  const all = useMessages();
  const messages = Object.fromEntries(['ui' as const, ...of].map((namespace) => [namespace, all[namespace]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

/** For the root layout: the messages of the header, the footer and the pages that stand in for any other. */
export function FrameMessages({ children }: { children: ReactNode }) {
  const { ui, shell, inbox } = useMessages();
  const { name, skip, switchTheme, signIn, palette, nav, footer, notFound } = shell;
  const messages = {
    ui,
    shell: { name, skip, switchTheme, signIn, palette, nav, footer, notFound },
    inbox: { title: inbox.title, link: inbox.link },
  };
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
