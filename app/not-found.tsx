import { Unplug } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { ButtonLink } from '@/ui/button';
import { DeadEnd } from '@/ui/page';

export default async function NotFound() {
  const t = await getTranslations('shell.notFound');
  return (
    <DeadEnd icon={<Unplug />} title={t('title')} action={<ButtonLink href="/">{t('home')}</ButtonLink>}>
      {t('text')}
    </DeadEnd>
  );
}
