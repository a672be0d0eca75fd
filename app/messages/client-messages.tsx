import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { catalogue, type Namespace } from './catalogue';

/** Sends the browser the messages that the client components below it use, and no others. */
export function ClientMessages({ of = [], children }: { of?: Namespace[]; children: ReactNode }) {
  const messages = Object.fromEntries(['ui' as const, ...of].map((namespace) => [namespace, catalogue[namespace]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

const { name, skip, switchTheme, signIn, palette, nav, footer, notFound } = catalogue.shell;
const OF_FRAME = {
  ui: catalogue.ui,
  shell: { name, skip, switchTheme, signIn, palette, nav, footer, notFound },
  inbox: { title: catalogue.inbox.title, link: catalogue.inbox.link },
};

/** For the root layout: the messages of the header, the footer and the pages that stand in for any other. */
export function FrameMessages({ children }: { children: ReactNode }) {
  return <NextIntlClientProvider messages={OF_FRAME}>{children}</NextIntlClientProvider>;
}
