import { getTranslations } from 'next-intl/server';
import { siteAccess } from '@/accounts/site-access';
import { pageTitle } from '@/app/_server/page-title';
import { EntryPage, type EntryProps } from '@/app/(account)/entry-page';
import { NewAccountFields } from '@/app/(account)/fields';
import { LinkToken } from '@/app/(account)/link-token';

export const generateMetadata = pageTitle('account.signUp.title');

export default async function SignUp({ searchParams }: EntryProps) {
  const t = await getTranslations('account.signUp');
  return (
    <EntryPage way="signUp" searchParams={searchParams}>
      <LinkToken whenMissing={siteAccess().signUp === 'invitation' ? t('byInvitation') : undefined} />
      <NewAccountFields />
    </EntryPage>
  );
}
