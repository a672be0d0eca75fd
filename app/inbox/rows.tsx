import { clsx } from 'clsx';
import { AtSign, Check, ChevronRight, CircleDot, GitMerge, MessageSquare, UserRoundCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { StatusMark } from '@/app/tickets/marks';
import type { InboxEntry } from '@/tracker/notifications/inbox';
import { pathOfNews } from '@/tracker/notifications/news';
import { Badge } from '@/ui/badge';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';
import { markReadAction } from './actions';
import type { Run } from './runs';

const ICONS = {
  commented: MessageSquare,
  mentioned: AtSign,
  assigned: UserRoundCheck,
  status: CircleDot,
  merged: GitMerge,
};

function ReadButton({ run, label }: { run: Run; label: string }) {
  if (!run.some(({ unread }) => unread > 0)) return <span className="w-9 shrink-0" />;
  return (
    <Form action={markReadAction} className="relative shrink-0">
      {run.map(({ number }) => (
        <input key={number} type="hidden" name="number" value={number} />
      ))}
      <SubmitButton variant="quiet" square aria-label={label} title={label}>
        <Check />
      </SubmitButton>
    </Form>
  );
}

export function EntryRow({ entry }: { entry: InboxEntry }) {
  const t = useTranslations('inbox');
  const { number, title, kind, actor, status, duplicateOf, text, unread } = entry;
  const Icon = ICONS[kind];
  return (
    <li className="relative flex items-start gap-3 py-2.5 pr-2 pl-4 hover:bg-sunken">
      <Icon className={clsx('mt-0.5 size-4 shrink-0', unread > 0 ? 'text-signal' : 'text-muted')} />
      <div className="min-w-0 grow">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <Link
            href={pathOfNews(entry)}
            className={clsx('wrap-anywhere after:absolute after:inset-0', unread > 0 && 'font-semibold')}
          >
            {title} <span className="font-mono text-xs font-normal text-muted">#{number}</span>
          </Link>
          {entry.mentioned && <Badge tone="violet">{t('mention')}</Badge>}
          {unread > 1 && <Badge>{t('new', { unread })}</Badge>}
        </div>
        <p className="mt-0.5 line-clamp-2 text-muted wrap-anywhere">
          {kind === 'merged' && duplicateOf
            ? t('mergedInto', { actor, number: String(duplicateOf) })
            : t(`kinds.${kind}`, { actor })}{' '}
          {status && kind !== 'merged' && <StatusMark status={status} />} {text && t('quoted', { text })}
        </p>
        <p className="text-xs text-muted sm:hidden">
          <Time at={entry.createdAt} withClock />
        </p>
      </div>
      <span className="mt-0.5 text-xs text-muted max-sm:hidden">
        <Time at={entry.createdAt} withClock />
      </span>
      <ReadButton run={[entry]} label={t('markRead', { number: String(number) })} />
    </li>
  );
}

export function BulkRow({ run }: { run: Run }) {
  const t = useTranslations('inbox');
  const isUnread = run.some(({ unread }) => unread > 0);
  return (
    <li className="relative">
      <details className="group">
        <summary className="flex cursor-pointer items-center gap-3 py-4 pr-14 pl-4 -outline-offset-2 hover:bg-sunken">
          <ChevronRight
            className={clsx('size-4 shrink-0 group-open:rotate-90', isUnread ? 'text-signal' : 'text-muted')}
          />
          <span className={clsx('grow wrap-anywhere', isUnread && 'font-semibold')}>
            {t('bulk', { actor: run[0].actor, count: run.length })}
          </span>
          <span className="text-xs text-muted max-sm:hidden">
            <Time at={run[0].createdAt} withClock />
          </span>
        </summary>
        <ul className="ml-6 divide-y border-t">
          {run.map((entry) => (
            <EntryRow key={entry.number} entry={entry} />
          ))}
        </ul>
      </details>
      <div className="absolute top-2 right-2">
        <ReadButton run={run} label={t('markRunRead', { count: run.length })} />
      </div>
    </li>
  );
}
