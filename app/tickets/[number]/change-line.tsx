import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LabelMarks, PriorityMark, StatusMark, TypeMark } from '@/app/tickets/marks';
import type { Change, Reference } from '@/tracker/schemas';
import type { Status, TicketType } from '@/tracker/vocabulary';
import { Time } from '@/ui/time';

function line(sentence: ReactNode, at: Date) {
  return (
    <div className="flex items-baseline justify-between gap-x-4 px-4 text-muted max-sm:flex-col [&>time]:text-xs">
      <p className="min-w-0 wrap-anywhere">{sentence}</p>
      <Time at={at} withClock />
    </div>
  );
}

const strong = (text: ReactNode) => <bdi className="font-medium text-ink">{text}</bdi>;

const ticketLink = (number: number | string, title?: string) => (
  <a href={`/tickets/${number}`} className="link text-ink">
    #{number} {title && <bdi>{title}</bdi>}
  </a>
);

function newValue({ field, after }: Change): ReactNode {
  if (field === 'status') return <StatusMark status={after as Status} />;
  if (field === 'type') return <TypeMark type={after as TicketType} />;
  if (field === 'priority') return <PriorityMark priority={after === null ? null : Number(after)} />;
  return field === 'duplicateOf' ? ticketLink(String(after)) : strong(after);
}

function listChange({ before, after }: Change) {
  const [was, is]: string[][] = [JSON.parse(before ?? '[]'), JSON.parse(after ?? '[]')];
  const only = (names: string[] = [], others: string[] = []) => names.filter((name) => !others.includes(name));
  const [added, removed] = [only(is, was), only(was, is)];
  return {
    how: removed.length === 0 ? 'added' : added.length === 0 ? 'removed' : 'both',
    added: () => <LabelMarks labels={added} />,
    removed: () => <LabelMarks labels={removed} />,
  };
}

/** `historyPath` is where the viewer can see what an edit of a text changed. */
export function ChangeLine({ change, historyPath }: { change: Change; historyPath?: string }) {
  const t = useTranslations('tickets');
  const { id, field, after, author, createdAt } = change;
  const sentence = t.rich(`thread.changes.${field}`, {
    who: () => strong(author ?? t('formerMember')),
    value: () => newValue(change),
    edit: (words) =>
      historyPath ? (
        <a href={`${historyPath}#edit-${id}`} className="link">
          {words}
        </a>
      ) : (
        words
      ),
    how: after === null ? 'cleared' : after === 'false' ? 'off' : 'set',
    ...((field === 'labels' || field === 'affectedVersions') && listChange(change)),
  });
  return line(sentence, createdAt);
}

export function ReferenceLine({ number, title, status, kind, createdAt }: Reference) {
  const t = useTranslations('tickets.thread.references');
  const sentence = t.rich(kind, {
    ticket: () => ticketLink(number, title),
    status: () => <StatusMark status={status} />,
  });
  return line(sentence, createdAt);
}
