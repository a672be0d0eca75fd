import { useTranslations } from 'next-intl';
import type { ReleaseSummary } from '@/tracker/releases/schemas';
import { Badge } from '@/ui/badge';
import { Time } from '@/ui/time';

const TONES = { released: 'green', planned: 'violet', named: 'neutral' } as const;

export function ReleaseState({ state, releasedAt }: Pick<ReleaseSummary, 'state' | 'releasedAt'>) {
  return (
    <p className="mt-1 flex flex-wrap items-center gap-2 text-muted">
      <Badge tone={TONES[state]}>{useTranslations('releases.states')(state)}</Badge>
      {releasedAt && <Time at={releasedAt} />}
    </p>
  );
}
