'use client';

import { useSelectedLayoutSegments } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Footer } from './footer';
import { Header, type HeaderProps } from './header';
import { TimeZoneReporter } from './time-zone-reporter';

/**
 * What stands around every page but the one that other sites frame. As a client component it travels with each page
 * as its few props, and not as a second copy of its markup.
 */
export function Frame({ children, ...header }: HeaderProps & { children: ReactNode }) {
  const t = useTranslations('shell');
  const [section, , view] = useSelectedLayoutSegments();
  const isEmbed = section === 'boards' && view === 'embed';
  return (
    <>
      {!isEmbed && (
        <>
          <a href="#main" className="absolute -top-20 left-4 z-50 rounded-md border bg-surface px-3 py-2 focus:top-2">
            {t('skip')}
          </a>
          <Header {...header} />
          <TimeZoneReporter />
        </>
      )}
      <main id="main" className="flex grow flex-col">
        {children}
      </main>
      {!isEmbed && <Footer />}
    </>
  );
}
