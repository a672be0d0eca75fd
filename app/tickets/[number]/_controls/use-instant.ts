import { unstable_rethrow } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { startTransition, useOptimistic, useState } from 'react';
import type { Outcome } from '@/app/_server/attempt';

/** Shows a change before the server has answered, and takes it back, with the reason, if it is refused. */
export function useInstant<Value extends object>(stored: Value) {
  const t = useTranslations('tickets.thread');
  const [shown, show] = useOptimistic(stored, (value, expected: Partial<Value>) => ({ ...value, ...expected }));
  const [error, setError] = useState<string>();

  function change(expected: Partial<Value>, save: () => Promise<Outcome>): void {
    setError(undefined);
    startTransition(async () => {
      show(expected);
      const outcome = await save().catch((failure: unknown): Outcome => {
        unstable_rethrow(failure);
        return { error: t('notSaved') };
      });
      setError(outcome.error);
    });
  }
  return { shown, change, error };
}
