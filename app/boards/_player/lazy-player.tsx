'use client';

import dynamic from 'next/dynamic';
import { useTranslations } from 'next-intl';
import { Progress } from '@/app/boards/progress';

function Loading() {
  const t = useTranslations('player.loading');
  return (
    <div className="grid h-[calc(100svh-11.5rem)] min-h-40 place-items-center">
      <Progress label={t('player')} />
    </div>
  );
}

/** The player needs a worker, WebGL and Web Audio, so the server neither renders nor bundles it. */
export const LazyPlayer = dynamic(async () => (await import('./player')).Player, { ssr: false, loading: Loading });
