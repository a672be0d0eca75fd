import { useFormatter, useTranslations } from 'next-intl';
import { CLOCK, DAY } from '@/app/traffic/use-wording';
import type { TrafficEvent } from '@/portal/events';
import { Badge } from '@/ui/badge';

const TONES = { note: 'neutral', deploy: 'blue', release: 'violet', board: 'teal' } as const;

export function EventLine({
  event: { at, kind, title, url, more },
  timeZone,
}: {
  event: TrafficEvent;
  timeZone: string;
}) {
  const t = useTranslations('spikes.events');
  const format = useFormatter();
  return (
    <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-2">
      <Badge tone={TONES[kind]}>{t(`kinds.${kind}`)}</Badge>
      <span className="min-w-0 wrap-anywhere">
        {url ? (
          <a href={url} rel="noreferrer" className="link">
            {title}
          </a>
        ) : (
          title
        )}
        {more > 0 && <span className="text-muted"> {t('more', { more })}</span>}
      </span>
      <time dateTime={at} className="text-xs whitespace-nowrap text-muted">
        {format.dateTime(new Date(at), { ...DAY, ...CLOCK, timeZone })}
      </time>
    </div>
  );
}
