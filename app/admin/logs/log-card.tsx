import { useFormatter, useTranslations } from 'next-intl';
import { forgetSourceAction } from '@/app/admin/actions';
import type { Rejection } from '@/ingest/lines/logged-request';
import type { Log } from '@/portal/admin/logs';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Time } from '@/ui/time';

const OPEN_SOURCES = 5;

function SourceRow({ source, requests, from, to, rejections }: Log['sources'][number]) {
  const t = useTranslations('admin.logs');
  return (
    <li className="border-t py-1.5 pr-2 pl-4">
      <div className="flex flex-wrap items-center gap-x-4">
        <span className="font-mono text-xs">{source}</span>
        <span className="sm:w-44">{t('sourceRequests', { requests })}</span>
        <span className="grow text-muted">
          {t.rich('span', { from: () => <Time at={from} withClock />, to: () => <Time at={to} withClock /> })}
        </span>
        <Form action={forgetSourceAction} confirmation={t('confirmForget', { requests })}>
          <input type="hidden" name="source" value={source} />
          <SubmitButton variant="quiet">{t('forget')}</SubmitButton>
        </Form>
      </div>
      {rejections.map(({ reason, count, samples }) => (
        <details key={reason} className="mr-2 mb-1.5">
          <summary className="cursor-pointer py-1 text-amber">{t(`reasons.${reason as Rejection}`, { count })}</summary>
          <p className="my-1 text-xs text-muted">{t('samples')}</p>
          {samples.map(({ byteOffset, line }) => (
            <p key={byteOffset} className="mt-1 rounded bg-sunken px-2 py-1 font-mono text-xs wrap-anywhere">
              <span className="mr-3 text-muted">{t('atByte', { offset: String(byteOffset) })}</span>
              {line}
            </p>
          ))}
        </details>
      ))}
    </li>
  );
}

const rowsOf = (sources: Log['sources']) => (
  <ul>
    {sources.map((source) => (
      <SourceRow key={source.source} {...source} />
    ))}
  </ul>
);

export function LogCard({ file, requests, rejected, latestRequestAt, missingHeaders, follower, sources }: Log) {
  const [t, format] = [useTranslations('admin.logs'), useFormatter()];
  const isBehind = follower?.isBehind || follower?.problem;
  const state = follower ? (
    <Badge tone={isBehind ? 'signal' : 'green'}>{t(isBehind ? 'behind' : 'followed')}</Badge>
  ) : (
    <Badge>{t('imported')}</Badge>
  );
  const facts = [
    ['requests', format.number(requests)],
    ['rejected', format.number(rejected)],
    ['lag', follower && format.number(Math.round(follower.lagSeconds), { style: 'unit', unit: 'second' })],
    ['latest', latestRequestAt && <Time key="latest" at={latestRequestAt} withClock />],
  ] as const;
  const older = sources.slice(OPEN_SOURCES);
  return (
    <Card title={<span className="font-mono wrap-anywhere">{file}</span>} aside={state} flush>
      <div className="flex flex-col gap-4 p-4">
        <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt className="text-xs font-medium text-muted">{t(name)}</dt>
              <dd className="font-mono [&>time]:whitespace-normal">{value ?? '–'}</dd>
            </div>
          ))}
        </dl>
        {isBehind && (
          <Notice kind="warning" title={t.rich('since', { time: () => <Time at={follower.caughtUpAt} withClock /> })}>
            {follower.problem ?? t('behindText')}
          </Notice>
        )}
        {missingHeaders.length > 0 && <Notice>{t('missingHeaders', { headers: format.list(missingHeaders) })}</Notice>}
      </div>
      {rowsOf(sources.slice(0, OPEN_SOURCES))}
      {older.length > 0 && (
        <details className="border-t">
          <summary className="cursor-pointer px-4 py-3 text-muted -outline-offset-2">
            {t('older', { count: older.length })}
          </summary>
          {rowsOf(older)}
        </details>
      )}
    </Card>
  );
}
