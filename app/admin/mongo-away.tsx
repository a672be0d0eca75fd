import { DatabaseZap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';

export function MongoAway({ cause }: { cause: string }) {
  const t = useTranslations('admin.away');
  return (
    <Card flush>
      <EmptyState icon={<DatabaseZap />} title={t('title')}>
        <p>{t('text')}</p>
        <p className="mt-2 font-mono text-xs wrap-anywhere">{cause}</p>
      </EmptyState>
    </Card>
  );
}
