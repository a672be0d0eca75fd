'use client';

import { useRouter } from 'next/navigation';
import { useTimeZone } from 'next-intl';
import { useEffect } from 'react';
import { remember, TIME_ZONE_COOKIE } from './cookies';

/** Tells the server the browser's time zone when it has rendered for another. */
export function TimeZoneReporter() {
  const known = useTimeZone();
  const router = useRouter();
  useEffect(() => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (timeZone === known) return;
    remember(TIME_ZONE_COOKIE, timeZone);
    router.refresh();
  }, [known, router]);
  return null;
}
