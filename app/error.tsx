'use client';

import { ZapOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/ui/button';
import { DeadEnd } from '@/ui/page';

export default function Failed() {
  const t = useTranslations('ui.failed');
  return (
    <DeadEnd
      icon={<ZapOff />}
      title={t('title')}
      action={<Button onClick={() => location.reload()}>{t('retry')}</Button>}
    >
      {t('text')}
    </DeadEnd>
  );
}
