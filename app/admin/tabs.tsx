import { useTranslations } from 'next-intl';
import { Tabs } from '@/ui/tabs';

const PAGES = {
  overview: '/admin',
  people: '/people',
  access: '/admin/access',
  tokens: '/admin/tokens',
  webhooks: '/admin/webhooks',
  logs: '/admin/logs',
  sites: '/admin/sites',
  retention: '/admin/retention',
  storage: '/admin/storage',
  audit: '/admin/audit',
} as const;
type AdminPage = keyof typeof PAGES;

export function AdminTabs({ current }: { current: AdminPage }) {
  const t = useTranslations('admin.tabs');
  const tabs = (Object.keys(PAGES) as AdminPage[]).map((page) => ({ href: PAGES[page], label: t(page) }));
  return <Tabs label={t('label')} tabs={tabs} current={PAGES[current]} />;
}
