import { Play, Plus } from 'lucide-react';
import Image from 'next/image';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/ui/button';

/** The top of the home page for a visitor. */
export function Welcome() {
  const t = useTranslations('home');
  return (
    <div className="grid items-center gap-8 py-4 md:grid-cols-2 md:py-10">
      <div>
        <h1 className="text-4xl font-semibold tracking-tight text-balance sm:text-5xl">{t('title')}</h1>
        <p className="mt-4 max-w-md text-base text-muted">{t('lead')}</p>
        <div className="mt-6 flex flex-wrap gap-2">
          <ButtonLink href="/boards/music-box" variant="primary">
            <Play />
            {t('runBoard')}
          </ButtonLink>
          <ButtonLink href="/tickets/new">
            <Plus />
            {t('fileTicket')}
          </ButtonLink>
        </div>
      </div>
      <div className="relative h-64 perspective-distant max-md:hidden">
        <Image
          src="/boards/counter/picture.svg"
          alt=""
          fill
          unoptimized
          className="scale-115 rotate-x-42 -rotate-z-16 object-contain drop-shadow-2xl"
        />
      </div>
    </div>
  );
}
