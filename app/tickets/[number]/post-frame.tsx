'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Time } from '@/ui/time';

interface PostFrameProps {
  id: string;
  author: string;
  createdAt: Date;
  notes: ReactNode;
  isRestricted?: boolean;
  children: ReactNode;
}

/** A client component, so that a long thread does not send this markup twice for each comment. */
export function PostFrame({ id, author, createdAt, notes, isRestricted, children }: PostFrameProps) {
  return (
    <article
      id={id}
      className={clsx(
        'min-w-0 rounded-lg border bg-surface target:border-blue',
        isRestricted && 'border-dashed border-amber',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3 border-b px-4 py-2 text-muted">
        <bdi className="font-medium text-ink wrap-anywhere">{author}</bdi>
        {notes}
        <a href={`#${id}`} className="ml-auto text-xs hover:underline">
          <Time at={createdAt} withClock />
        </a>
      </div>
      <div className="flex flex-col gap-3 px-4 py-3">{children}</div>
    </article>
  );
}
