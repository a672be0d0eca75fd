import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { noteName } from '@/audio/sfz/note-names';
import { NOTE_KEYS } from './use-computer-keys';
import { type Fingers, surfaceHandlers } from './use-fingers';

const isBlack = (note: number) => noteName(note).includes('#');

/** Three octaves around the computer's keys. A phone shows only the keys from `firstNote` to the F above its octave. */
export function Keyboard({ fingers, firstNote }: { fingers: Fingers; firstNote: number }) {
  const t = useTranslations('instruments');
  const whiteNotes = Array.from({ length: 37 }, (_, index) => firstNote - 12 + index).filter((note) => !isBlack(note));
  const key = (note: number, look: string) => (
    <button
      type="button"
      tabIndex={-1}
      data-note={note}
      aria-label={noteName(note)}
      aria-pressed={fingers.down.has(note)}
      className={clsx(
        'flex flex-col items-center justify-end gap-1 pb-2 font-mono text-[0.6875rem] outline-none aria-pressed:bg-signal-fill aria-pressed:text-white',
        look,
      )}
    >
      <span className="pointer-coarse:hidden">{NOTE_KEYS[note - firstNote]}</span>
      {!isBlack(note) && <span className="h-4 font-semibold">{note % 12 === 0 && noteName(note)}</span>}
    </button>
  );
  return (
    <fieldset
      aria-label={t('keyboard')}
      className="flex min-w-0 touch-none gap-px rounded-md border-t-4 border-signal-fill bg-black/80 p-px pt-0 select-none"
      {...surfaceHandlers(fingers)}
    >
      {whiteNotes.map((note) => (
        <div
          key={note}
          className={clsx('relative h-36 min-w-0 flex-1 sm:h-40', !NOTE_KEYS[note - firstNote] && 'max-sm:hidden')}
        >
          {key(note, 'size-full rounded-b bg-white text-black/65 shadow-[inset_0_-5px_0_#00000018]')}
          {note % 12 !== 0 &&
            isBlack(note - 1) &&
            key(
              note - 1,
              'absolute top-0 -left-[33%] h-[60%] w-[64%] rounded-b bg-black text-white/75 shadow-[inset_0_-5px_0_#ffffff30,0_2px_3px_#00000060]',
            )}
        </div>
      ))}
    </fieldset>
  );
}
