import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { type ReactNode, use, useMemo } from 'react';
import type { Namespace } from './catalogue';
import { keptMessages } from './load-messages';

/** Adds messages that the browser fetches when they are first shown, for what few visitors open. It suspends until then. */
export function LazyMessages({ of, children }: { of: Namespace[]; children: ReactNode }) {
  const locale = useLocale();
  const sent = useMessages();
  const fetched = use(keptMessages(locale, of));
  const messages = useMemo(() => ({ ...sent, ...fetched }), [sent, fetched]);
  return (
    <NextIntlClientProvider locale={locale} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
