'use client';

import { useSelectedLayoutSegments } from 'next/navigation';
import type { ReactNode } from 'react';

/** For the root layout: leaves its children out of the page that other sites frame. */
export function OutsideEmbeds({ children }: { children: ReactNode }) {
  const [section, , view] = useSelectedLayoutSegments();
  return section === 'boards' && view === 'embed' ? null : children;
}
