import { Inbox } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Member } from '@/accounts/viewer';
import { MOST_COUNTED, unreadCount } from '@/tracker/notifications/inbox';
import { buttonClass } from '@/ui/button';

/** A plain link: moving between pages keeps the header, whose count would then disagree with the inbox under it. */
export function InboxLink({ member }: { member: Member }) {
  const t = useTranslations('inbox');
  const count = unreadCount(member);
  const shown = count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`;
  return (
    <a
      href="/inbox"
      aria-label={count > 0 ? t('link', { shown }) : t('title')}
      className={buttonClass({ variant: 'quiet', square: true, className: 'relative' })}
    >
      <Inbox />
      {count > 0 && (
        <span className="absolute -top-0.5 left-4.5 min-w-4 rounded-full bg-signal-fill px-1 text-center font-mono text-[0.625rem]/4 text-white">
          {shown}
        </span>
      )}
    </a>
  );
}
