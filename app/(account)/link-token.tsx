'use client';

import { useSyncExternalStore } from 'react';
import { useFieldProblem } from '@/ui/form';
import { Notice } from '@/ui/notice';

function watchFragment(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** Sends a link's token with the form. It is in the fragment, which the server never sees. */
export function LinkToken({ whenMissing }: { whenMissing?: string }) {
  const token = useSyncExternalStore(
    watchFragment,
    () => location.hash.slice(1),
    () => undefined,
  );
  const problem = useFieldProblem('token');
  const missing = token === '' && whenMissing;
  return (
    <>
      <input type="hidden" name="token" value={token ?? ''} />
      {(missing || problem) && <Notice kind={problem ? 'error' : 'info'}>{missing || problem}</Notice>}
    </>
  );
}
