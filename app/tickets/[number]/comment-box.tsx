import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Viewer } from '@/accounts/viewer';
import { signInPath } from '@/app/_server/viewer';
import { CommentField } from '@/app/tickets/_attachments/comment-field';
import { mayTakePart, mayTriage } from '@/tracker/permissions';
import type { Thread } from '@/tracker/read-ticket';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { PrivateChoice } from './_controls/private-choice';
import { commentAction } from './actions';

const BOX = 'rounded-lg border bg-surface p-4';

export function CommentBox({ thread: { ticket, authorId }, viewer }: { thread: Thread; viewer: Viewer }) {
  const t = useTranslations('tickets.thread');
  const { number } = ticket;
  if (!viewer || !mayTakePart(viewer, ticket)) {
    const link = (text: ReactNode) => (
      <a href={signInPath(`/tickets/${number}`)} className="link font-medium text-ink">
        {text}
      </a>
    );
    return (
      <p className={`${BOX} text-center text-muted`}>
        {ticket.locked ? t('locked') : t.rich('signInToComment', { link })}
      </p>
    );
  }
  const isAsked = ticket.status === 'needs_info' && viewer.id === authorId && !mayTriage(viewer);
  return (
    <Form action={commentAction} resetWhenDone className={`${BOX} flex flex-col gap-3`}>
      {isAsked && <Notice kind="warning">{t('answerReopens')}</Notice>}
      <input type="hidden" name="number" value={number} />
      <CommentField number={number} label={t('comment')} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <PrivateChoice
          draftName={`${viewer.id}.comment.${number}.private`}
          label={t(mayTriage(viewer) ? 'staffNote' : 'privateComment')}
        />
        <SubmitButton>{t('send')}</SubmitButton>
      </div>
    </Form>
  );
}
