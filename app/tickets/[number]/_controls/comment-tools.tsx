import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { deleteCommentAction, editCommentAction } from '@/app/tickets/[number]/actions';
import type { Comment } from '@/tracker/schemas';
import { Notice } from '@/ui/notice';
import { useInstant } from './use-instant';

const TextEditor = lazy(async () => ({ default: (await import('./text-editor')).TextEditor }));

interface CommentToolsProps {
  number: number;
  /** With its text only if the viewer may edit that. */
  comment: Pick<Comment, 'id' | 'private' | 'hidden' | 'revision'> & { body?: string };
  isOwn: boolean;
  mayHide: boolean;
  /** The rendered comment. */
  children: ReactNode;
}

/** A comment's content, with what its author and staff can do to it. */
export function CommentTools({ number, comment, isOwn, mayHide, children }: CommentToolsProps) {
  const t = useTranslations('tickets.comments');
  const [isEditing, setIsEditing] = useState(false);
  const { shown, change, error } = useInstant(comment);
  const { id, body, revision } = comment;
  const address = { number, id };
  const set = (edit: Partial<typeof comment>) => change(edit, () => editCommentAction(address, edit));
  const tool = (label: string, onClick: () => void) => (
    <button type="button" className="py-1 hover:text-ink hover:underline" onClick={onClick}>
      {label}
    </button>
  );

  if (isEditing && body !== undefined) {
    return (
      <Suspense fallback={children}>
        <TextEditor
          stored={{ body, revision }}
          label={t('text')}
          // Only its author edits a comment, so its id stands for the account too.
          draftName={`edit-comment.${address.id}`}
          save={(edit) => editCommentAction(address, edit)}
          onClose={() => setIsEditing(false)}
        />
      </Suspense>
    );
  }
  return (
    <>
      {children}
      <div className="-mt-1 -mb-1.5 flex flex-wrap justify-end gap-x-4 text-xs text-muted">
        {body !== undefined && tool(t('edit'), () => setIsEditing(true))}
        {(isOwn || !shown.private) &&
          tool(t(shown.private ? 'makePublic' : 'makePrivate'), () => set({ private: !shown.private }))}
        {mayHide && tool(t(shown.hidden ? 'show' : 'hide'), () => set({ hidden: !shown.hidden }))}
        {isOwn &&
          tool(t('delete'), () => confirm(t('confirmDelete')) && change({}, () => deleteCommentAction(address)))}
      </div>
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}
