import { Download } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { hasRole } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { TicketTabs } from '@/app/tickets/tabs';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { Importer } from './importer';

export const generateMetadata = pageTitle('transfer.title');

export default async function ImportAndExport() {
  const member = await pageMember('staff', '/tickets/import');
  const t = await getTranslations('transfer');
  const formats = hasRole(member, 'admin') ? (['csv', 'json'] as const) : (['csv'] as const);
  return (
    <Page title={t('title')}>
      <TicketTabs current="/tickets/import" />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_18rem]">
        <ClientMessages of={['transfer', 'tickets']}>
          <Importer timeZones={['UTC', ...Intl.supportedValuesOf('timeZone')]} />
        </ClientMessages>
        <Card title={t('export')} flush>
          {formats.map((format) => (
            <div key={format} className="space-y-3 p-4 not-last:border-b">
              <p className="text-muted">{t(`${format}About`)}</p>
              <a href={`/api/v1/tickets/export?format=${format}`} download className={buttonClass()}>
                <Download />
                {t(format)}
              </a>
            </div>
          ))}
        </Card>
      </div>
    </Page>
  );
}
