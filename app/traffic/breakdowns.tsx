import { useFormatter, useMessages, useTranslations } from 'next-intl';
import { useState } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';
import { referrerName } from '@/analytics/referrer-name';
import { isServerError } from '@/ingest/format/statuses';
import { Card } from '@/ui/card';
import { Ranking } from './ranking';

const REFERRER_KINDS = ['external', 'internal', 'direct', 'notLogged'] as const;

export function Referrers({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic.referrers');
  const format = useFormatter();
  const { referrers, referrerCount, referrerKinds, missingHeaders, needsSite } = figures;
  if (missingHeaders.includes('Referer')) {
    return (
      <Card title={t('title')} className="col-span-full text-muted [&_h2]:text-ink">
        {t('unknown')}
      </Card>
    );
  }
  const rows = Object.entries(referrers).map(([name, requests]) => ({ name, note: referrerName(name), requests }));
  return (
    <Card
      flush
      title={t('title')}
      aside={t('count', { count: referrerCount })}
      className={rows.length > 0 ? undefined : 'col-span-full'}
    >
      <dl className="flex flex-wrap gap-x-8 gap-y-2 border-b px-4 py-2.5">
        {REFERRER_KINDS.filter((kind) => kind !== 'notLogged' || referrerKinds[kind] > 0).map((kind) => (
          <div key={kind}>
            <dt className="text-xs text-muted">{t(`kinds.${kind}`)}</dt>
            <dd className="font-mono">{format.number(referrerKinds[kind])}</dd>
          </div>
        ))}
      </dl>
      {needsSite && <p className="border-b px-4 py-2.5 text-muted">{t('needsSite')}</p>}
      {rows.length > 0 ? (
        <Ranking column={t('column')} rows={rows} total={referrerKinds.external} />
      ) : (
        <p className="p-4 text-muted">{t('none')}</p>
      )}
    </Card>
  );
}

export function Paths({ figures: { paths, pathsWithoutAssets, requests: total } }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic.paths');
  const [withAssets, setWithAssets] = useState(false);
  const shown = withAssets ? paths : pathsWithoutAssets;
  const rows = shown.map(({ path, requests }) => ({ name: path || t('blank'), requests }));
  const toggle = (
    <label className="flex items-center gap-2">
      <input type="checkbox" checked={withAssets} onChange={({ target }) => setWithAssets(target.checked)} />
      {t('withAssets')}
    </label>
  );
  return (
    <Card flush title={t('title')} aside={toggle}>
      <Ranking column={t('column')} rows={rows} total={total} />
    </Card>
  );
}

function statusColour(status: number): string {
  if (isServerError(status)) return 'text-signal';
  if (status === 0 || status === 499) return 'text-muted';
  return status >= 400 ? 'text-amber' : status >= 300 ? 'text-blue' : 'text-green';
}

export function Statuses({ figures: { statuses, requests: total } }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic.statuses');
  const names: Record<string, string> = useMessages().traffic.statusNames;
  const rows = Object.entries(statuses).map(([name, requests]) => ({
    name,
    label: <span className={statusColour(Number(name))}>{name}</span>,
    note: names[name],
    requests,
  }));
  return (
    <Card flush title={t('title')}>
      <Ranking column={t('column')} rows={rows.sort((a, b) => b.requests - a.requests)} total={total} />
    </Card>
  );
}
