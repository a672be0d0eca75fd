import { useTranslations } from 'next-intl';
import { Link } from '@/ui/link';

/** For staff, beside what someone wrote. It leads to the page that bans them and hides all their writing. */
export function BanLink({ personId }: { personId: string }) {
  const t = useTranslations('account.ban');
  return (
    <Link href={`/people/${personId}`} className="text-xs text-muted hover:text-ink hover:underline">
      {t('link')}
    </Link>
  );
}
