import { Unplug } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/page';

export default async function NoBoard() {
  const t = await getTranslations('boards.embed');
  const others = (
    <ButtonLink href="/boards" target="_blank">
      {t('others')}
    </ButtonLink>
  );
  return (
    <div className="m-auto">
      <EmptyState heading="h1" icon={<Unplug />} title={t('missing')} action={others}>
        {t('missingText')}
      </EmptyState>
    </div>
  );
}
