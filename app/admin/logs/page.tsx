import { ScrollText } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { AdminPage } from '@/app/admin/frame';
import { MongoAway } from '@/app/admin/mongo-away';
import { listLogs } from '@/portal/admin/logs';
import { unlessAway } from '@/portal/admin/unless-away';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';
import { LogCard } from './log-card';

export const generateMetadata = pageTitle('admin.logs.title');

export default async function Logs() {
  const { value: logs, away } = await unlessAway(listLogs(await pageMember('admin', '/admin/logs')));
  const t = await getTranslations('admin.logs');
  return (
    <AdminPage name="logs">
      {away && <MongoAway cause={away} />}
      {logs?.length === 0 && (
        <Card flush>
          <EmptyState
            icon={<ScrollText />}
            title={t('none')}
            action={<ButtonLink href="/traffic">{t('setUp')}</ButtonLink>}
          />
        </Card>
      )}
      {logs?.map((log) => (
        <LogCard key={log.file} {...log} />
      ))}
    </AdminPage>
  );
}
