import type { Metadata } from 'next';
import type { MessageKeys, Messages, NestedKeyOf } from 'next-intl';
import { getTranslations } from 'next-intl/server';

type TitleKey = Extract<MessageKeys<Messages, NestedKeyOf<Messages>>, `${string}.title`>;

/** A page's `generateMetadata`, when its title is one message. */
export function pageTitle(key: TitleKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}
