'use client';

import type { ReactNode } from 'react';
import { CopyButton } from '@/ui/copy';

/** Copies an address on the origin at which this visitor reached the portal. */
export function CopyLink({ path, children }: { path: string; children: ReactNode }) {
  return <CopyButton text={() => location.origin + path}>{children}</CopyButton>;
}
