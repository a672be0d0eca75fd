import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import { AttachedFile } from '@/app/tickets/_attachments/attached-file';
import { CrashSummary } from '@/app/tickets/_attachments/crash-summary';
import { HiddenMark, LabelMarks, LockedMark, PrivateMark, StatusMark, TypeMark } from '@/app/tickets/marks';
import { TicketMarkdown } from '@/app/tickets/ticket-markdown';
import type { Preview, RankedTicket } from '@/tracker/triage/schemas';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';
import { Reasons } from './queue-row';

const MOST_CRASHES = 2;

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-2 border-t px-4 py-3">
      <h3 className="text-xs font-medium text-muted">{title}</h3>
      {children}
    </div>
  );
}

/** Rendered again only with a new preview, as a pasted log is slow to lay out. */
const Contents = memo(function Contents({ preview }: { preview: Preview }) {
  const t = useTranslations();
  const { ticket, comments, earlierComments, attachments, crashes, similar } = preview;
  return (
    <>
      {/* A long text scrolls by itself, so that the likely duplicates stay in sight. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="overflow-y-auto border-t px-4 py-3 -outline-offset-2 md:max-h-[40dvh]">
        {ticket.body ? (
          <TicketMarkdown>{ticket.body}</TicketMarkdown>
        ) : (
          <p className="text-muted">{t('tickets.thread.noBody')}</p>
        )}
      </div>
      {similar.length > 0 && (
        <Part title={t('triage.commands.similar')}>
          <ul>
            {similar.map(({ number, title, status }) => (
              <li key={number} className="flex items-center justify-between gap-2">
                <Link href={`/tickets/${number}`} className="truncate py-1 hover:link">
                  <span className="font-mono text-muted">#{number}</span> <bdi>{title}</bdi>
                </Link>
                <StatusMark status={status} />
              </li>
            ))}
          </ul>
        </Part>
      )}
      {crashes.length > 0 && (
        <Part title={t('filing.crashes.ofTicket', { count: crashes.length })}>
          {crashes.slice(0, MOST_CRASHES).map((group) => (
            <CrashSummary key={group.fingerprint} group={group} except={ticket.number} />
          ))}
        </Part>
      )}
      {attachments.length > 0 && (
        <Part title={t('triage.preview.files')}>
          <ul className="flex flex-col gap-2">
            {attachments.map((file) => (
              <AttachedFile key={file.id} file={file} />
            ))}
          </ul>
        </Part>
      )}
      {comments.length > 0 && (
        <Part title={t('triage.preview.comments', { earlier: earlierComments })}>
          {comments.map(({ id, author, body, createdAt, ...comment }) => (
            <div key={id} className="border-l-2 pl-3">
              <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
                <bdi className="font-medium text-ink">{author ?? t('tickets.formerMember')}</bdi>
                <Time at={new Date(createdAt)} withClock />
                {comment.private && <PrivateMark />}
                {comment.hidden && <HiddenMark />}
              </p>
              <TicketMarkdown>{body}</TicketMarkdown>
            </div>
          ))}
        </Part>
      )}
    </>
  );
});

interface TicketPreviewProps {
  row: RankedTicket;
  preview?: Preview;
  /** Given when it could not be fetched. */
  onRetry?(): void;
}

export function TicketPreview({ row, preview, onRetry }: TicketPreviewProps) {
  const t = useTranslations();
  const { number, title, author, assignee, labels, affectedVersions, fixedVersion, duplicateOf } = row;
  const facts = [
    [
      'affectedVersions',
      <span key="versions" className="font-mono">
        {affectedVersions.join(', ') || t('triage.preview.noVersion')}
      </span>,
    ],
    [
      'fixedVersion',
      fixedVersion && (
        <span key="fixed" className="font-mono">
          {fixedVersion}
        </span>
      ),
    ],
    ['duplicateOf', duplicateOf && `#${duplicateOf}`],
    ['assignee', assignee],
    ['labels', labels.length > 0 && <LabelMarks key="labels" labels={labels} />],
  ] as const;
  return (
    <article
      aria-label={t('triage.preview.label')}
      aria-busy={!preview && !onRetry}
      className="relative grow overflow-y-auto rounded-lg border bg-surface"
    >
      <div className="flex flex-col gap-2 px-4 py-3">
        <h2 className="text-lg/6 font-semibold wrap-anywhere">
          <Link href={`/tickets/${number}`} className="hover:link">
            <span className="font-mono font-normal text-muted">#{number}</span> <bdi>{title}</bdi>
          </Link>
        </h2>
        <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
          <Reasons {...row} />
          {row.private && <PrivateMark />}
          {row.locked && <LockedMark />}
          {row.hidden && <HiddenMark />}
          <TypeMark type={row.type} />
          <bdi className="ml-auto">{author ?? t('tickets.formerMember')}</bdi>
          <Time at={row.createdAt} />
        </p>
        <dl className="flex flex-wrap gap-x-5 gap-y-1 text-xs/5.5">
          {facts.map(
            ([field, value]) =>
              value && (
                <div key={field} className="flex gap-2">
                  <dt className="shrink-0 text-muted">{t(`tickets.fields.${field}`)}</dt>
                  <dd className="wrap-anywhere">{value}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
      {preview ? (
        <Contents preview={preview} />
      ) : (
        <div className="flex items-center justify-between gap-3 border-t px-4 py-3 text-muted">
          {t(onRetry ? 'triage.preview.failed' : 'triage.preview.loading')}
          {onRetry && <Button onClick={onRetry}>{t('ui.failed.retry')}</Button>}
        </div>
      )}
    </article>
  );
}
