import { useTranslations } from 'next-intl';
import { PriorityMark, StatusMark, TypeMark } from '@/app/tickets/marks';
import type { Thread } from '@/tracker/read-ticket';
import type { Change, Comment } from '@/tracker/schemas';
import type { Status, TicketType } from '@/tracker/vocabulary';
import { Markdown } from '@/ui/markdown';
import { Time } from '@/ui/time';

function Author({ name }: { name: string | null }) {
  const t = useTranslations('tickets');
  return <bdi className="font-medium text-ink wrap-anywhere">{name ?? t('formerMember')}</bdi>;
}

/** The description or a comment. */
export function Post({ author, body, createdAt }: Omit<Comment, 'id'>) {
  const t = useTranslations('tickets.thread');
  return (
    <article className="rounded-lg border bg-surface">
      <div className="flex flex-wrap justify-between gap-x-4 border-b px-4 py-2 text-muted">
        <Author name={author} />
        <Time at={createdAt} withClock />
      </div>
      <div className="px-4 py-3">
        {body ? <Markdown>{body}</Markdown> : <p className="text-muted">{t('noBody')}</p>}
      </div>
    </article>
  );
}

function NewValue({ field, after }: Change) {
  if (field === 'status') return <StatusMark status={after as Status} />;
  if (field === 'type') return <TypeMark type={after as TicketType} />;
  return <PriorityMark priority={after === null ? null : Number(after)} />;
}

function ChangeLine(change: Change) {
  const t = useTranslations('tickets.thread.changes');
  const who = () => <Author name={change.author} />;
  return (
    <div className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 text-muted">
      <p>
        {t.rich(change.field as 'title', { who, value: () => <NewValue {...change} />, after: change.after ?? '' })}
      </p>
      <span className="text-xs">
        <Time at={change.createdAt} withClock />
      </span>
    </div>
  );
}

/** Comments and changes, in the order they were made. */
export function Activity({ comments, changes }: Pick<Thread, 'comments' | 'changes'>) {
  const entries = [...comments, ...changes].sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  return entries.map((entry) =>
    'field' in entry ? <ChangeLine key={`change ${entry.id}`} {...entry} /> : <Post key={entry.id} {...entry} />,
  );
}
