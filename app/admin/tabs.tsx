import { useTranslations } from 'next-intl';
import { Tabs } from '@/ui/tabs';

const PAGES = { people: '/people', access: '/admin/access', webhooks: '/admin/webhooks' } as const;
type AdminPage = keyof typeof PAGES;

export function AdminTabs({ current }: { current: AdminPage }) {
  const t = useTranslations('admin.tabs');
  const tabs = (Object.keys(PAGES) as AdminPage[]).map((page) => ({ href: PAGES[page], label: t(page) }));
  return <Tabs label={t('label')} tabs={tabs} current={PAGES[current]} />;
}
