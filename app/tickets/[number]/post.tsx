import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Viewer } from '@/accounts/viewer';
import { BanLink } from '@/app/(account)/people/ban-link';
import { mayTriage } from '@/tracker/permissions';
import { Time } from '@/ui/time';

interface PostProps {
  id: string;
  viewer: Viewer;
  authorId: string | null;
  author: string | null;
  createdAt: Date;
  /** Beside the author. */
  notes?: ReactNode;
  /** Not everyone who sees the ticket sees this. */
  isRestricted?: boolean;
  children: ReactNode;
}

/** The frame of the description or of a comment. */
export function Post({ id, viewer, authorId, author, createdAt, notes, isRestricted, children }: PostProps) {
  const t = useTranslations('tickets');
  return (
    <article
      id={id}
      className={clsx(
        'min-w-0 rounded-lg border bg-surface target:border-blue',
        isRestricted && 'border-dashed border-amber',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3 border-b px-4 py-2 text-muted">
        <bdi className="font-medium text-ink wrap-anywhere">{author ?? t('formerMember')}</bdi>
        {notes}
        {mayTriage(viewer) && authorId && authorId !== viewer?.id && <BanLink personId={authorId} />}
        <a href={`#${id}`} className="ml-auto text-xs hover:underline">
          <Time at={createdAt} withClock />
        </a>
      </div>
      <div className="flex flex-col gap-3 px-4 py-3">{children}</div>
    </article>
  );
}
