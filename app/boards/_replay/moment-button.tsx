import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { lazy, Suspense, useId, useState } from 'react';
import { LazyMessages } from '@/app/messages/lazy-messages';
import { IconButton } from '@/ui/icon-button';
import type { MomentMenuProps } from './moment-menu';

const MomentMenu = lazy(async () => ({ default: (await import('./moment-menu')).MomentMenu }));

export function MomentButton(props: MomentMenuProps) {
  const t = useTranslations('player');
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);

  function toggle(opens: boolean) {
    if (opens) props.session.send({ type: 'pause' });
    setIsOpen(opens);
  }

  return (
    <>
      <IconButton variant="quiet" icon={Share2} label={t('moment')} popoverTarget={id} />
      <section
        id={id}
        popover="auto"
        aria-label={t('moment')}
        onBeforeToggle={({ newState }) => toggle(newState === 'open')}
        className="m-auto w-80 max-w-full space-y-3 rounded-lg border bg-surface p-3 text-ink shadow-lg [position-area:top_span-left] [position-try-fallbacks:flip-block] empty:invisible supports-[position-area:top]:mx-0 supports-[position-area:top]:my-1"
      >
        {isOpen && (
          <Suspense>
            <LazyMessages of={['replay']}>
              <MomentMenu {...props} />
            </LazyMessages>
          </Suspense>
        )}
      </section>
    </>
  );
}
