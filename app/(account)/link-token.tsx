'use client';

import { useSyncExternalStore } from 'react';
import { useFieldProblem } from '@/ui/form';
import { Notice } from '@/ui/notice';

function watchFragment(changed: () => void) {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** Sends a one-time link's token with the form. It is in the fragment, which the server never sees. */
export function LinkToken() {
  const token = useSyncExternalStore(
    watchFragment,
    () => location.hash.slice(1),
    () => '',
  );
  const problem = useFieldProblem('token');
  return (
    <>
      <input type="hidden" name="token" value={token} />
      {problem && <Notice kind="error">{problem}</Notice>}
    </>
  );
}
