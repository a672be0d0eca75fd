import { getTranslations } from 'next-intl/server';
import { hasRole } from '@/accounts/viewer';
import { currentViewer } from '@/app/_server/viewer';
import { Tabs } from '@/ui/tabs';

const PAGES = [
  { name: 'list', href: '/tickets', isForStaff: false },
  { name: 'triage', href: '/tickets/triage', isForStaff: true },
  { name: 'crashes', href: '/tickets/crashes', isForStaff: true },
  { name: 'roadmap', href: '/roadmap', isForStaff: false },
  { name: 'releases', href: '/releases', isForStaff: false },
  { name: 'charts', href: '/tickets/charts', isForStaff: false },
  { name: 'import', href: '/tickets/import', isForStaff: true },
] as const;

export async function TicketTabs({ current }: { current: (typeof PAGES)[number]['href'] }) {
  const t = await getTranslations('ticketList.tabs');
  const isStaff = hasRole(await currentViewer(), 'staff');
  const tabs = PAGES.filter((page) => isStaff || !page.isForStaff).map(({ name, href }) => ({ href, label: t(name) }));
  return <Tabs label={t('label')} tabs={tabs} current={current} />;
}
