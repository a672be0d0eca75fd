import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Viewer } from '@/accounts/viewer';
import { LabelMarks, PriorityMark, TypeMark } from '@/app/tickets/marks';
import { triageChoices } from '@/tracker/choices';
import { mayTriage } from '@/tracker/permissions';
import type { Thread } from '@/tracker/read-ticket';
import { EditableDetails } from './_controls/lazy';

/** The sidebar: controls for what the viewer may change, and the rest as facts. */
export function Details({ thread, viewer }: { thread: Thread; viewer: Viewer }) {
  const t = useTranslations('tickets.fields');
  const { body: _, ...ticket } = thread.ticket;
  const { assignee, labels, affectedVersions, fixedVersion } = ticket;
  const isStaff = mayTriage(viewer);
  const fact = (label: string, value: ReactNode) => (
    <dl className="min-w-0 wrap-anywhere">
      <dt className="mb-1 text-xs font-medium text-muted">{label}</dt>
      <dd>{value}</dd>
    </dl>
  );
  const versions = (names: string[]) => <span className="font-mono">{names.join(', ')}</span>;
  return (
    <section
      aria-label={t('all')}
      className="grid grid-cols-2 gap-3 rounded-lg border bg-surface p-4 md:col-start-2 md:row-span-2 md:row-start-1 md:grid-cols-1"
    >
      {!isStaff && fact(t('priority'), <PriorityMark priority={ticket.priority} />)}
      {!isStaff && assignee && fact(t('assignee'), assignee)}
      {!isStaff && labels.length > 0 && fact(t('labels'), <LabelMarks labels={labels} />)}
      {!isStaff && fixedVersion && fact(t('fixedVersion'), versions([fixedVersion]))}
      {thread.mayEdit ? (
        <EditableDetails ticket={ticket} choices={isStaff ? triageChoices(viewer) : undefined} />
      ) : (
        <>
          {fact(t('type'), <TypeMark type={ticket.type} />)}
          {affectedVersions.length > 0 && fact(t('affectedVersions'), versions(affectedVersions))}
        </>
      )}
    </section>
  );
}
