import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/ui/button';
import { dismissFailures, useEdits } from './edit-store';

const MOST_SHOWN = 3;

/** Stays until it is dismissed: by then its author is several tickets further. */
export function Failures() {
  const t = useTranslations('triage.outcome');
  const { failures } = useEdits();
  if (failures.length === 0) return null;
  const lines = new Set(failures.map(({ summary, cause }) => t('failed', { summary, cause: cause ?? t('noAnswer') })));
  return (
    <div role="alert" className="flex items-start gap-2 border-b bg-signal/6 py-1 pr-1.5 pl-3 text-signal">
      <div className="grow self-center wrap-anywhere">
        {[...lines].slice(-MOST_SHOWN).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {lines.size > MOST_SHOWN && <p>{t('moreFailed', { count: lines.size - MOST_SHOWN })}</p>}
      </div>
      <Button variant="quiet" square aria-label={t('dismiss')} onClick={dismissFailures}>
        <X />
      </Button>
    </div>
  );
}

export function LastChange() {
  const t = useTranslations('triage.outcome');
  const { last, unsent } = useEdits();
  return (
    <p
      role="status"
      data-saving={unsent.length > 0}
      className="min-w-0 grow basis-20 truncate px-1.5 text-muted lg:text-right"
    >
      {last && t(last.outcome, { summary: last.summary })}
    </p>
  );
}
