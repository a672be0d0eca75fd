'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const EVERY_MS = 30_000;

/** Reloads the figures while the page is in sight and the portal answers; a failed refresh would leave the page. */
export function KeepCurrent() {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(async () => {
      const answer = document.hidden ? undefined : await fetch('/icon.svg', { cache: 'no-store' }).catch(() => {});
      if (answer?.ok) router.refresh();
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
