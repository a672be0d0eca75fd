import { useTranslations } from 'next-intl';
import type { Viewer } from '@/accounts/viewer';
import { AttachmentList } from '@/app/tickets/_attachments/attachment-list';
import { HiddenMark, PrivateMark } from '@/app/tickets/marks';
import { TicketMarkdown } from '@/app/tickets/ticket-markdown';
import type { Attachment } from '@/tracker/attachments/schemas';
import { isAuthorOrStaff, mayTakePart, mayTriage } from '@/tracker/permissions';
import type { Thread } from '@/tracker/read-ticket';
import type { Change, Comment } from '@/tracker/schemas';
import { CommentTools } from './_controls/lazy';
import { ChangeLine, ReferenceLine } from './change-line';
import { Post } from './post';

interface ActivityProps {
  thread: Thread;
  viewer: Viewer;
  files: Attachment[];
}

function CommentPost({ thread, viewer, files, comment }: ActivityProps & { comment: Comment }) {
  const t = useTranslations('tickets.comments');
  const { ticket, commenterIds } = thread;
  const { id, body, author, createdAt, hidden, revision } = comment;
  const authorId = commenterIds[id] ?? null;
  const isOwn = viewer?.id === authorId;
  const hasTools = isAuthorOrStaff(viewer, authorId);
  const edited = hasTools ? (
    <a href={`/tickets/${ticket.number}/history`} className="link text-xs">
      {t('edited')}
    </a>
  ) : (
    <span className="text-xs">{t('edited')}</span>
  );
  const notes = (
    <>
      {comment.private && <PrivateMark />}
      {hidden && <HiddenMark />}
      {revision > 0 && edited}
    </>
  );
  const attachments = files.filter((file) => file.commentId === id);
  const content = (
    <>
      {body && <TicketMarkdown>{body}</TicketMarkdown>}
      {attachments.length > 0 && <AttachmentList attachments={attachments} />}
    </>
  );
  return (
    <Post
      id={`comment-${id}`}
      {...{ viewer, authorId, author, createdAt, notes }}
      isRestricted={comment.private || hidden}
    >
      {hasTools ? (
        <CommentTools
          number={ticket.number}
          comment={{
            id,
            hidden,
            revision,
            private: comment.private,
            ...(isOwn && mayTakePart(viewer, ticket) && { body }),
          }}
          isOwn={isOwn}
          mayHide={mayTriage(viewer)}
        >
          {content}
        </CommentTools>
      ) : (
        content
      )}
    </Post>
  );
}

/** A comment tells of its own edits, and a merge says all that the status beside it would. */
function isWorthALine(change: Change, index: number, changes: Change[]): boolean {
  const next = changes[index + 1];
  const isOfMerge = change.field === 'status' && change.after === 'duplicate' && next?.field === 'duplicateOf';
  return change.commentId === null && !(isOfMerge && +next.createdAt === +change.createdAt);
}

/** Comments, changes and references from other tickets, in the order they were made. */
export function Activity({ thread, viewer, files }: ActivityProps) {
  const { ticket, comments, changes, references } = thread;
  const historyPath = isAuthorOrStaff(viewer, thread.authorId) ? `/tickets/${ticket.number}/history` : undefined;
  return [...comments, ...changes.filter(isWorthALine), ...references]
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
    .map((entry) => {
      if ('field' in entry) return <ChangeLine key={`change ${entry.id}`} change={entry} historyPath={historyPath} />;
      if ('kind' in entry) return <ReferenceLine key={`reference ${entry.number}`} {...entry} />;
      return <CommentPost key={entry.id} thread={thread} viewer={viewer} files={files} comment={entry} />;
    });
}
