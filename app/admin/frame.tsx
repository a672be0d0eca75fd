import { useTranslations } from 'next-intl';
import type { ComponentProps } from 'react';
import { Page } from '@/ui/page';
import { AdminTabs } from './tabs';

type Named = 'overview' | 'tokens' | 'logs' | 'sites' | 'retention' | 'storage' | 'audit';

/** A page of the admin area, under its title and the tabs. */
export function AdminPage({ name, children, ...page }: { name: Named } & ComponentProps<typeof Page>) {
  const t = useTranslations('admin');
  return (
    <Page title={t(`${name}.title`)} lead={t(`${name}.lead`)} {...page}>
      <AdminTabs current={name} />
      {children}
    </Page>
  );
}
