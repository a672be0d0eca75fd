import { Lock } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { ButtonLink } from '@/ui/button';
import { DeadEnd } from '@/ui/page';

export default async function NoAccess({ searchParams }: { searchParams: Promise<{ role?: string }> }) {
  const t = await getTranslations('shell');
  const { role = 'staff' } = await searchParams;
  return (
    <DeadEnd
      icon={<Lock />}
      title={t('noAccess.title', { role })}
      action={<ButtonLink href="/">{t('notFound.home')}</ButtonLink>}
    >
      {t('noAccess.text')}
    </DeadEnd>
  );
}
