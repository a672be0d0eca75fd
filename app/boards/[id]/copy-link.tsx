'use client';

import type { ReactNode } from 'react';
import { CopyButton } from '@/ui/copy';

/** Copies the address at which this visitor reached the page. */
export function CopyLink({ children }: { children: ReactNode }) {
  return <CopyButton text={() => location.origin + location.pathname}>{children}</CopyButton>;
}
