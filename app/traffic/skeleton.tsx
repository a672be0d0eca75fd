import { useTranslations } from 'next-intl';
import { Page } from '@/ui/page';

const BLOCK = 'rounded-lg border bg-surface motion-safe:animate-pulse';

/** Stands in while a page's first figures are read. */
export function Skeleton({ title }: { title: string }) {
  const t = useTranslations('traffic');
  return (
    <Page title={title} lead={<span role="status">{t('loading')}</span>}>
      <div className={`h-9 max-w-xl ${BLOCK}`} />
      <div className={`h-112 ${BLOCK}`} />
    </Page>
  );
}
