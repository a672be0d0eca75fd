'use client';

import type { ReactNode } from 'react';

/** Sideways only: `scrollIntoView` would move the page too. */
function centreCurrentTab(strip: HTMLElement | null): void {
  const tab = strip?.querySelector<HTMLElement>('[aria-current]');
  if (strip && tab) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
}

/** A row of tabs that scrolls where it does not fit, starting at the current one. */
export function TabStrip({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav
      ref={centreCurrentTab}
      aria-label={label}
      className="relative flex shrink-0 gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]"
    >
      {children}
    </nav>
  );
}
