import { clsx } from 'clsx';
import { Scan, TriangleAlert, Volume2, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ProbePointed } from '@/app/boards/_workbench/use-picture-probing';
import { Progress } from '@/app/boards/progress';
import { ZOOM_STEP } from '@/circuit/view/camera-rig';
import type { ColorScheme } from '@/circuit/view/color-schemes';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { EmptyState } from '@/ui/page';
import { InspectionOverlay } from './inspection-overlay';
import { keyLabel } from './key-label';
import type { PlayerState, Session } from './session';

const MOST_KEYS_HINTED = 12;
const HINT = 'pointer-events-none absolute bottom-2 left-2 mr-2 rounded bg-surface px-1.5 py-0.5 text-xs text-muted';
const COVER = 'absolute inset-0 grid place-items-center overflow-y-auto bg-sunken';

/** What lies over the picture: progress, a failure, or the camera's buttons and what is pointed at. */
export function StageOverlay({
  state: { loading, failure, board, sound, inspection, states, keys, selection },
  session,
  scheme,
  isFramed,
  startAgain,
  onProbe,
}: {
  state: PlayerState;
  session: Session | undefined;
  scheme: ColorScheme;
  isFramed: boolean;
  startAgain(): void;
  /** Given while the workbench is open. */
  onProbe: ProbePointed | undefined;
}) {
  const t = useTranslations('player');
  if (failure) {
    const retry = <Button onClick={board ? () => session?.openView() : startAgain}>{t('retry')}</Button>;
    return (
      <div role="alert" className={COVER}>
        <EmptyState icon={<TriangleAlert />} title={t(`failures.${failure.kind}.heading`)} action={retry}>
          {t(`failures.${failure.kind}.text`)}
          {failure.cause && <p className="mt-2 font-mono text-xs wrap-anywhere">{failure.cause}</p>}
        </EmptyState>
      </div>
    );
  }
  if (loading) {
    return (
      <div className={COVER}>
        <Progress label={t(`loading.${loading.stage}`)} share={loading.share} />
      </div>
    );
  }
  const keyLabels = [...new Set(keys?.values())].flatMap((code) => (code ? keyLabel(t, code) : []));
  return (
    <>
      <div className="absolute top-2 right-2 flex rounded-md border bg-surface sm:flex-col">
        <IconButton
          variant="quiet"
          icon={ZoomIn}
          label={t('zoomIn')}
          onClick={() => session?.view?.rig.zoom(ZOOM_STEP)}
        />
        <IconButton
          variant="quiet"
          icon={ZoomOut}
          label={t('zoomOut')}
          onClick={() => session?.view?.rig.zoom(1 / ZOOM_STEP)}
        />
        <IconButton variant="quiet" icon={Scan} label={t('fit')} onClick={() => session?.view?.rig.fit()} />
      </div>
      {sound?.status === 'waiting' && (
        <Button variant="primary" className="absolute top-2 left-2" onClick={() => session?.sound?.toggle()}>
          <Volume2 />
          {t('turnOnSound')}
        </Button>
      )}
      {/* Marks what Enter would name. */}
      <span className="pointer-events-none absolute inset-0 m-auto hidden size-3 rounded-full border border-white ring ring-black peer-focus-visible:block" />
      {inspection ? (
        <InspectionOverlay
          {...{ inspection, states, scheme, onProbe }}
          view={session?.view}
          staysOpen={selection !== undefined}
        />
      ) : (
        <>
          {isFramed && <p className={clsx(HINT, 'peer-focus:hidden')}>{t('framedHint')}</p>}
          <p className={clsx(HINT, 'peer-focus-visible:hidden', isFramed && 'peer-not-focus:hidden')}>
            <span className="pointer-coarse:hidden">
              {t('mouseHint')}
              {keyLabels.length > 0 && ` · ${t('keysHint', { keys: keyLabels.slice(0, MOST_KEYS_HINTED).join(' ') })}`}
            </span>
            <span className="hidden pointer-coarse:inline">{t('touchHint')}</span>
          </p>
          <p className={clsx(HINT, 'hidden peer-focus-visible:block')}>{t('keyboardHint')}</p>
        </>
      )}
    </>
  );
}
