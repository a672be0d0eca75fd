import { useTranslations } from 'next-intl';
import { StatusMark } from '@/app/tickets/marks';
import type { Entry } from '@/tracker/releases/schemas';

const MOST_SHOWN = 1000;

export function EntryList({ entries, withStatus }: { entries: Entry[]; withStatus?: boolean }) {
  const t = useTranslations('releases.release');
  return (
    <ul className="space-y-1.5">
      {entries.slice(0, MOST_SHOWN).map(({ number, title, status }) => (
        <li key={number} className="flex items-baseline gap-3">
          <span className="min-w-10 shrink-0 font-mono text-xs text-muted">#{number}</span>
          <a href={`/tickets/${number}`} className="min-w-0 grow wrap-anywhere hover:underline">
            <bdi>{title}</bdi>
          </a>
          {withStatus && <StatusMark status={status} />}
        </li>
      ))}
      {entries.length > MOST_SHOWN && (
        <li className="text-muted">{t('more', { count: entries.length - MOST_SHOWN })}</li>
      )}
    </ul>
  );
}
