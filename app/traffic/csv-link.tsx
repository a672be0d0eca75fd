import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ButtonLook, buttonClass } from '@/ui/button';
import { changed, hrefOf } from './address';

interface CsvLinkProps extends ButtonLook {
  /** Under /api/v1/traffic/. */
  route: string;
  query: URLSearchParams;
  /** Names the table, for a page that has several. */
  of: string;
}

export function CsvLink({ route, query, of, ...look }: CsvLinkProps) {
  const t = useTranslations('traffic.table');
  const href = hrefOf(`/api/v1/traffic/${route}`, changed(query, { format: 'csv' }));
  return (
    <a href={href} download aria-label={t('csvOf', { name: of })} className={buttonClass(look)}>
      <Download />
      {t('csv')}
    </a>
  );
}
