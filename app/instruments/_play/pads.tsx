import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { DRUMS } from '@/audio/bank';
import { NOTE_KEYS } from './use-computer-keys';
import { type Fingers, surfaceHandlers } from './use-fingers';

export function Pads({ fingers, firstNote, shownId }: { fingers: Fingers; firstNote: number; shownId?: string }) {
  const t = useTranslations('instruments');
  return (
    <fieldset
      aria-label={t('pads')}
      className="grid min-w-0 touch-pan-y grid-cols-4 gap-1.5 select-none sm:grid-cols-8"
      {...surfaceHandlers(fingers)}
    >
      {DRUMS.map(({ id, name, key = 0 }) => (
        <button
          key={id}
          type="button"
          data-note={key}
          aria-label={name}
          aria-pressed={fingers.down.has(key)}
          className={clsx(
            'group relative flex h-13 items-end rounded-md border bg-sunken p-1.5 text-left text-xs/3.5 aria-pressed:bg-signal-fill aria-pressed:text-white',
            id === shownId ? 'border-signal' : 'hover:border-edge',
          )}
        >
          <span className="absolute top-1 right-1.5 font-mono text-[0.6875rem] text-muted group-aria-pressed:text-white pointer-coarse:hidden">
            {NOTE_KEYS[key - firstNote]}
          </span>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
