'use client';

import { Inbox } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { MOST_UNREAD_COUNTED } from '@/tracker/vocabulary';
import { buttonClass } from '@/ui/button';

/** An object, so that each rendering by the server is a new one, even with the same count. */
type Unread = { count: number };

/** Moving between pages keeps the header, so the count is then asked for. What the server renders later wins. */
function useUnreadCount(rendered: Unread): number {
  const path = usePathname();
  const [asked, setAsked] = useState({ ...rendered, after: rendered });
  const counted = useRef({ path, rendered });
  useEffect(() => {
    const hasOnlyMoved = counted.current.path !== path && counted.current.rendered === rendered;
    counted.current = { path, rendered };
    if (!hasOnlyMoved) return;
    const stop = new AbortController();
    fetch('/api/v1/inbox?unread=true&limit=1', { signal: stop.signal })
      .then((response) => response.json())
      .then(({ total = 0 }) => setAsked({ count: total, after: rendered }))
      // Without a connection the count stays.
      .catch(() => {});
    return () => stop.abort();
  }, [path, rendered]);
  return asked.after === rendered ? asked.count : rendered.count;
}

/** A plain link, so that on the inbox itself it brings both list and count up to date. */
export function InboxLink({ unread }: { unread: Unread }) {
  const t = useTranslations('inbox');
  const count = useUnreadCount(unread);
  const shown = count < MOST_UNREAD_COUNTED ? String(count) : `${MOST_UNREAD_COUNTED - 1}+`;
  return (
    <a
      href="/inbox"
      aria-label={count > 0 ? t('link', { shown }) : t('title')}
      className={buttonClass({ variant: 'quiet', square: true, className: 'relative' })}
    >
      <Inbox />
      {count > 0 && (
        <span className="absolute -top-0.5 left-4.5 min-w-4 rounded-full bg-signal-fill px-1 text-center font-mono text-[0.625rem]/4 text-white">
          {shown}
        </span>
      )}
    </a>
  );
}
