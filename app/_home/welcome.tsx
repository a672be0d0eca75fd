import { Play, Plus } from 'lucide-react';
import Image from 'next/image';
import { useTranslations } from 'next-intl';
import { filePath } from '@/app/boards/addresses';
import { ButtonLink } from '@/ui/button';

/** The top of the home page for a visitor. */
export function Welcome() {
  const t = useTranslations('home');
  return (
    <div className="grid items-center gap-8 py-4 md:grid-cols-2 md:py-6">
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
      <div className="relative h-72 max-md:hidden">
        <Image
          src={filePath('counter', 'thumbnail')}
          alt=""
          fill
          unoptimized
          className="object-contain drop-shadow-2xl"
        />
      </div>
    </div>
  );
}
