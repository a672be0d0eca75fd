import { UserX } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer } from '@/app/_server/viewer';
import { ButtonLink } from '@/ui/button';
import { DeadEnd } from '@/ui/page';

export const generateMetadata = pageTitle('account.deleted.title');

export default async function Deleted() {
  if (await currentViewer()) redirect('/account');
  const t = await getTranslations('account.deleted');
  return (
    <DeadEnd icon={<UserX />} title={t('title')} action={<ButtonLink href="/">{t('home')}</ButtonLink>}>
      {t('text')}
    </DeadEnd>
  );
}
