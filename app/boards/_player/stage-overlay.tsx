import { Scan, TriangleAlert, Volume2, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Progress } from '@/app/boards/progress';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/page';
import { IconButton } from './icon-button';
import type { PlayerState, Session } from './session';

const ZOOM_STEP = 1.4;
const COVER = 'absolute inset-0 grid place-items-center overflow-y-auto bg-sunken';

/** What lies over the picture: progress, a failure, or the camera's buttons. */
export function StageOverlay({
  state: { loading, failure, board, sound },
  session,
  startAgain,
}: {
  state: PlayerState;
  session: Session | undefined;
  startAgain(): void;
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
      <p className="pointer-events-none absolute bottom-2 left-2 rounded bg-surface px-1.5 py-0.5 text-xs text-muted">
        <span className="pointer-coarse:hidden">{t('mouseHint')}</span>
        <span className="hidden pointer-coarse:inline">{t('touchHint')}</span>
      </p>
    </>
  );
}
