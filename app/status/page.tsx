import { Activity, DatabaseZap, Settings2 } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { hasRole } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { isRefusal } from '@/platform/refusal';
import { publicStatus, staffStatus } from '@/portal/public-status';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState, Page } from '@/ui/page';
import { KeepCurrent } from './keep-current';
import { Overview } from './overview';

export const generateMetadata = pageTitle('status.title');

export default async function Status() {
  const t = await getTranslations('status');
  const viewer = await currentViewer();
  const isStaff = hasRole(viewer, 'staff');
  const status = await (isStaff ? staffStatus(viewer) : publicStatus()).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
  const manage = isStaff && (
    <ButtonLink href="/status/settings">
      <Settings2 />
      {t('manage')}
    </ButtonLink>
  );
  return (
    <Page width="text" title={t('title')} lead={t('lead')} actions={manage}>
      <KeepCurrent />
      {status?.services.length ? (
        <ClientMessages of={['status']}>
          <Overview status={status} />
        </ClientMessages>
      ) : (
        <Card>
          <EmptyState
            icon={status ? <Activity /> : <DatabaseZap />}
            title={t(status ? 'empty.title' : 'unavailable.title')}
          >
            {status ? t(isStaff ? 'empty.staff' : 'empty.visitor') : t('unavailable.text')}
          </EmptyState>
        </Card>
      )}
    </Page>
  );
}
