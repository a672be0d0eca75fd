import { LoaderCircle, Pause, Play, RotateCcw, StepBack, StepForward, Volume2, VolumeX } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/ui/icon-button';
import type { PlayerState, Session } from './session';
import { SpeedControl } from './speed-control';

const SOUND_ICONS = { waiting: VolumeX, off: VolumeX, loading: LoaderCircle, on: Volume2 };

export function Transport({
  state: { board, frame, sound },
  session,
  children,
}: {
  state: PlayerState;
  session: Session | undefined;
  /** Buttons for the end of the bar. */
  children: ReactNode;
}) {
  const t = useTranslations('player');
  const format = useFormatter();
  const rate = frame?.achievedTicksPerSecond;
  return (
    <fieldset
      disabled={!frame}
      className="col-span-full flex min-w-0 flex-wrap items-center gap-x-5 gap-y-2 border-t p-2 sm:px-3 md:justify-end"
    >
      <legend className="sr-only">{t('transport')}</legend>
      <div className="flex gap-1.5">
        <IconButton
          variant="primary"
          icon={frame?.playing ? Pause : Play}
          label={t(frame?.playing ? 'pause' : 'play')}
          onClick={() => session?.send({ type: frame?.playing ? 'pause' : 'play' })}
        />
        <IconButton icon={StepBack} label={t('stepBack')} onClick={() => session?.send({ type: 'stepBack' })} />
        <IconButton icon={StepForward} label={t('step')} onClick={() => session?.send({ type: 'step' })} />
        <IconButton icon={RotateCcw} label={t('reset')} onClick={() => session?.send({ type: 'reset' })} />
        {sound && (
          <IconButton
            icon={SOUND_ICONS[sound.status]}
            label={t('sound')}
            aria-pressed={sound.status === 'on' || sound.status === 'loading'}
            aria-busy={sound.status === 'loading'}
            className="aria-busy:*:animate-spin"
            onClick={() => session?.sound?.toggle()}
          />
        )}
      </div>
      <SpeedControl
        running={frame?.speed ?? board?.speed ?? 1}
        onChange={(speed) => session?.send({ type: 'speed', speed })}
      />
      <dl className="ml-auto flex gap-4 text-right whitespace-nowrap max-sm:flex-col max-sm:gap-0 max-sm:text-xs">
        <Reading label={t('tick')}>{format.number(frame?.tick ?? 0)}</Reading>
        <Reading label={t('achieved')}>
          {rate === undefined ? '–' : format.number(rate, { notation: 'compact', maximumSignificantDigits: 3 })}
        </Reading>
      </dl>
      <div className="-ml-3 flex grow justify-end max-md:order-last md:grow-0">{children}</div>
    </fieldset>
  );
}

function Reading({ label, children }: { label: string; children: string }) {
  return (
    <div className="max-sm:flex max-sm:justify-end max-sm:gap-1.5">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="font-mono">{children}</dd>
    </div>
  );
}
