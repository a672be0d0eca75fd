import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { type ReactNode, use, useMemo } from 'react';
import type { Namespace } from './catalogue';

const requests = new Map<string, Promise<object>>();

function request(locale: string, namespaces: Namespace[]): Promise<object> {
  const key = [locale, ...namespaces].join();
  const load = async (namespace: Namespace) => {
    const file = namespace.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [namespace, (await import(`./${locale}/${file}.json`)).default];
  };
  const messages = requests.get(key) ?? Promise.all(namespaces.map(load)).then(Object.fromEntries);
  requests.set(key, messages);
  return messages;
}

/** Adds messages that the browser fetches when they are first shown, for what few visitors open. It suspends until then. */
export function LazyMessages({ of, children }: { of: Namespace[]; children: ReactNode }) {
  const locale = useLocale();
  const sent = useMessages();
  const fetched = use(request(locale, of));
  const messages = useMemo(() => ({ ...sent, ...fetched }), [sent, fetched]);
  return (
    <NextIntlClientProvider locale={locale} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
