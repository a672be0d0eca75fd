import { Activity } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { Header } from '@/ingest/format/missing-headers';
import { EXAMPLE_LOG_FILE, TRAEFIK_FLAGS, TRAEFIK_YAML } from '@/ingest/format/traefik-settings';
import { Card } from '@/ui/card';
import { CodeBlock } from '@/ui/copy';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/page';

function Snippets({ snippets }: { snippets: [caption: string, code: string][] }) {
  return (
    <div className="mt-3 grid gap-4 md:grid-cols-2">
      {snippets.map(([caption, code]) => (
        <figure key={caption} className="min-w-0">
          <figcaption className="mb-1.5 text-xs font-medium text-muted">{caption}</figcaption>
          <CodeBlock>{code}</CodeBlock>
        </figure>
      ))}
    </div>
  );
}

function TraefikSettings() {
  const t = useTranslations('traffic.setup');
  return (
    <Snippets
      snippets={[
        [t('asFile'), TRAEFIK_YAML],
        [t('asFlags'), TRAEFIK_FLAGS],
      ]}
    />
  );
}

export function Setup() {
  const t = useTranslations('traffic.setup');
  return (
    <Card flush>
      <EmptyState icon={<Activity />} title={t('title')}>
        {t('text')}
      </EmptyState>
      <ol className="list-inside list-decimal *:border-t *:p-4 marker:font-mono marker:text-muted">
        <li>
          <h3 className="inline font-semibold">{t('traefikTitle')}</h3>
          <p className="mt-1 text-muted">{t('traefikText')}</p>
          <TraefikSettings />
        </li>
        <li>
          <h3 className="inline font-semibold">{t('portalTitle')}</h3>
          <Snippets
            snippets={[
              [t('follow'), `npm start -- --log ${EXAMPLE_LOG_FILE}`],
              [t('import'), `node bin/backplane.js ingest ${EXAMPLE_LOG_FILE}*`],
            ]}
          />
        </li>
      </ol>
    </Card>
  );
}

export function MissingHeaders({ headers }: { headers: Header[] }) {
  const t = useTranslations('traffic.headers');
  const format = useFormatter();
  return (
    <Notice kind="warning" title={t('title', { names: format.list(headers) })}>
      {t(headers.includes('Referer') ? 'Referer' : 'User-Agent')} {t('fix')}
      <TraefikSettings />
    </Notice>
  );
}
