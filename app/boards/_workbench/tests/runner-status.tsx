import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import type { Runner } from './use-runner';

/** One line: a job's progress, else what went wrong, else the children. */
export function RunnerStatus({
  runner: { progress, problem, cancel },
  children,
}: {
  runner: Runner;
  children: ReactNode;
}) {
  const t = useTranslations('dataSets');
  return (
    <div className="flex min-w-48 sm:min-h-9 grow basis-0 flex-wrap items-center gap-x-2 gap-y-1">
      {progress ? (
        <>
          <progress aria-label={t('running')} value={progress.share} className="w-32" />
          <Button variant="quiet" onClick={cancel}>
            {t('cancel')}
          </Button>
        </>
      ) : problem === undefined ? (
        <p role="status" className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
          {children}
        </p>
      ) : (
        <p role="alert" className="text-signal wrap-anywhere">
          {problem || t('workerFailed')}
        </p>
      )}
    </div>
  );
}
