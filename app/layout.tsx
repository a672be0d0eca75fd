import { GeistMono } from 'geist/font/mono';
import { GeistSans } from 'geist/font/sans';
import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import { getLocale, getTimeZone, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { THEME_COOKIE } from './_shell/cookies';
import { Footer } from './_shell/footer';
import { Header } from './_shell/header';
import { TimeZoneReporter } from './_shell/time-zone-reporter';
import { OutsideEmbeds } from './boards/outside-embeds';
import { ClientMessages } from './messages/client-messages';
import './globals.css';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  return { title: { default: t('name'), template: `%s · ${t('name')}` }, description: t('description') };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const t = await getTranslations('shell');
  return (
    <html
      lang={await getLocale()}
      data-theme={(await cookies()).get(THEME_COOKIE)?.value}
      className={`${GeistSans.variable} ${GeistMono.variable}`}
    >
      <body className="flex min-h-dvh flex-col bg-canvas font-sans text-sm text-ink antialiased">
        <ClientMessages>
          <OutsideEmbeds>
            <a href="#main" className="absolute -top-20 left-4 z-50 rounded-md border bg-surface px-3 py-2 focus:top-2">
              {t('skip')}
            </a>
            <Header />
            <TimeZoneReporter known={await getTimeZone()} />
          </OutsideEmbeds>
          <main id="main" className="flex grow flex-col">
            {children}
          </main>
          <OutsideEmbeds>
            <Footer />
          </OutsideEmbeds>
        </ClientMessages>
      </body>
    </html>
  );
}
