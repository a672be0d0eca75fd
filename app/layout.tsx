import { GeistMono } from 'geist/font/mono';
import { GeistSans } from 'geist/font/sans';
import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { maySeeTracker } from '@/accounts/site-access';
import { unreadCount } from '@/tracker/notifications/inbox';
import { currentViewer } from './_server/viewer';
import { THEME_COOKIE } from './_shell/cookies';
import { Frame } from './_shell/frame';
import { InboxLink } from './inbox/inbox-link';
import { FrameMessages } from './messages/client-messages';
import './globals.css';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  return { title: { default: t('name'), template: `%s · ${t('name')}` }, description: t('description') };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const viewer = await currentViewer();
  return (
    <html
      lang={await getLocale()}
      data-theme={(await cookies()).get(THEME_COOKIE)?.value}
      className={`${GeistSans.variable} ${GeistMono.variable}`}
    >
      <body className="flex min-h-dvh flex-col bg-canvas font-sans text-sm text-ink antialiased">
        <FrameMessages>
          <Frame
            viewer={viewer}
            seesTracker={maySeeTracker(viewer)}
            inbox={viewer && <InboxLink unread={{ count: unreadCount(viewer) }} />}
          >
            {children}
          </Frame>
        </FrameMessages>
      </body>
    </html>
  );
}
