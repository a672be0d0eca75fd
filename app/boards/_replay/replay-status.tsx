import { useTranslations } from 'next-intl';
import { Suspense } from 'react';
import type { PlayerState, Session } from '@/app/boards/_player/session';
import { LazyMessages } from '@/app/messages/lazy-messages';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';

interface Props {
  session: Session;
  state: PlayerState;
}

/** Over the picture: how far a long seek is, or why a link does not show its moment. */
export function ReplayStatus(props: Props) {
  const { linkProblem, frame } = props.state;
  if (!linkProblem && !frame?.seeking?.isLong && !frame?.strayed) return null;
  return (
    <div className="absolute inset-x-2 top-2 mx-auto max-w-md rounded-md bg-surface shadow-lg empty:hidden">
      <Suspense>
        <LazyMessages of={['replay']}>
          <Status {...props} />
        </LazyMessages>
      </Suspense>
    </div>
  );
}

function Status({ session, state: { linkProblem, frame } }: Props) {
  const t = useTranslations('replay');
  if (frame?.seeking) {
    const { fromTick, toTick } = frame.seeking;
    const label = t('seeking', { tick: toTick });
    return (
      <div className="flex items-center gap-3 py-2 pr-2 pl-3">
        <div role="status" className="grow space-y-1">
          <p>{label}</p>
          <progress aria-label={label} value={(frame.tick - fromTick) / (toTick - fromTick)} className="block w-full" />
        </div>
        <Button onClick={() => session.send({ type: 'pause' })}>{t('stop')}</Button>
      </div>
    );
  }
  if (!linkProblem) return <Notice kind="error">{t('strayed')}</Notice>;
  return (
    <Notice kind="error" title={t('notOpened')}>
      {t(`problems.${linkProblem}`)}{' '}
      <button type="button" className="link font-medium" onClick={() => session.send({ type: 'play' })}>
        {t('playFromStart')}
      </button>
    </Notice>
  );
}
