import { useTranslations } from 'next-intl';
import { pageTitle } from '@/app/_server/page-title';
import { EntryPage, type EntryProps } from '@/app/(account)/entry-page';
import { EmailField } from '@/app/(account)/fields';
import { TextField } from '@/ui/form';
import { Link } from '@/ui/link';

export const generateMetadata = pageTitle('account.signIn.title');

export default function SignIn({ searchParams }: EntryProps) {
  const t = useTranslations('account');
  return (
    <EntryPage way="signIn" searchParams={searchParams}>
      <EmailField autoComplete="username" />
      <TextField name="password" label={t('password')} type="password" autoComplete="current-password" required />
      <Link href="/forgot-password" className="link -mt-2 self-start text-xs text-muted">
        {t('signIn.forgotten')}
      </Link>
    </EntryPage>
  );
}
