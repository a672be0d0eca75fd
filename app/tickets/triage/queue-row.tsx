import { clsx } from 'clsx';
import { Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type MouseEvent, memo } from 'react';
import { RowCheckbox } from '@/app/tickets/_triage/selection';
import type { Worklist } from '@/app/tickets/_triage/use-worklist';
import { PriorityMark, StatusMark, TypeMark } from '@/app/tickets/marks';
import type { RankedTicket } from '@/tracker/triage/schemas';
import { Badge } from '@/ui/badge';
import { Link } from '@/ui/link';

type Standing = Pick<RankedTicket, 'status' | 'priority' | 'reasons' | 'votes' | 'crashes'>;

/** Its status, and why it is in the queue or so high in it. */
export function Reasons({ status, priority, reasons, votes, crashes }: Standing) {
  const t = useTranslations('triage.reasons');
  const isAnswered = status === 'new' && reasons.includes('answered');
  return (
    <>
      {isAnswered ? <Badge tone="amber">{t('answered')}</Badge> : <StatusMark status={status} />}
      {reasons.includes('regression') && <Badge tone="signal">{t('regression')}</Badge>}
      {priority === null ? (
        reasons.includes('unprioritised') && <span>{t('unprioritised')}</span>
      ) : (
        <PriorityMark priority={priority} />
      )}
      {crashes > 0 && (
        <span className="inline-flex items-center gap-0.5 text-signal">
          <Zap className="size-3" />
          {t('crashes', { count: crashes })}
        </span>
      )}
      {votes > 0 && <span>{t('votes', { count: votes })}</span>}
    </>
  );
}

type SummaryProps = Standing & Pick<RankedTicket, 'number' | 'title' | 'type' | 'assignee'> & { hasLeft: boolean };

/** A key changes one row of many, and only that one is rendered again. */
const Summary = memo(function Summary({ number, title, type, assignee, hasLeft, ...standing }: SummaryProps) {
  return (
    <>
      <span className={clsx('flex gap-2', hasLeft ? 'text-muted' : 'font-medium')}>
        <bdi className="grow truncate">{title}</bdi>
        <span className="font-mono text-xs/5 font-normal text-muted">#{number}</span>
      </span>
      <span className="mt-1 flex h-5 items-center gap-2.5 text-xs whitespace-nowrap text-muted">
        {/* What does not fit wraps out of sight, so nothing is cut in two. */}
        <span className="flex h-5 min-w-0 grow flex-wrap items-center gap-x-2.5 overflow-hidden *:flex *:h-5 *:items-center">
          <Reasons {...standing} />
          {assignee && <span className="ml-auto">{assignee}</span>}
        </span>
        <TypeMark type={type} />
      </span>
    </>
  );
});

interface QueueRowProps {
  row: RankedTicket;
  list: Worklist;
  /** It has been dealt with, and only keeps its place. */
  hasLeft: boolean;
  onPick(): void;
}

/** Its height never changes, so that no edit moves the rows under it. */
export function QueueRow({ row, list, hasLeft, onPick }: QueueRowProps) {
  const { number, title, type, assignee, status, priority, reasons, votes, crashes } = row;
  const { className, ...props } = list.rowProps(number);

  /** A plain click shows it here. Enter, and a click that asks for a tab, follow the link. */
  function onClick(event: MouseEvent) {
    if (event.detail === 0 || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) list.toggle(number, true);
    else onPick();
  }

  return (
    <li {...props} className={clsx(className, 'flex items-center gap-3 pl-3 hover:bg-canvas')}>
      <RowCheckbox list={list} number={number} />
      <Link href={`/tickets/${number}`} onClick={onClick} className="min-w-0 grow py-2 pr-3 pl-1 -outline-offset-2">
        <Summary {...{ number, title, type, assignee, status, priority, reasons, votes, crashes, hasLeft }} />
      </Link>
    </li>
  );
}
