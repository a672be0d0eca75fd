import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Viewer } from '@/accounts/viewer';
import { BanLink } from '@/app/(account)/people/ban-link';
import { mayTriage } from '@/tracker/permissions';
import { PostFrame } from './post-frame';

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
export function Post({ viewer, authorId, author, notes, ...frame }: PostProps) {
  const t = useTranslations('tickets');
  const beside = (
    <>
      {notes}
      {mayTriage(viewer) && authorId && authorId !== viewer?.id && <BanLink personId={authorId} />}
    </>
  );
  return <PostFrame {...frame} author={author ?? t('formerMember')} notes={beside} />;
}
