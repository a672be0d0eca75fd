// Next renders this along with every page, unless it is a client component.
'use client';

import { Unplug } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/ui/button';
import { DeadEnd } from '@/ui/page';

export default function NotFound() {
  const t = useTranslations('shell.notFound');
  return (
    <DeadEnd icon={<Unplug />} title={t('title')} action={<ButtonLink href="/">{t('home')}</ButtonLink>}>
      {t('text')}
    </DeadEnd>
  );
}
