import { type RefObject, useEffect, useEffectEvent } from 'react';

/** Calls `onReset` when the form around a control is reset. */
export function useFormReset(control: RefObject<{ form: HTMLFormElement | null } | null>, onReset: () => void): void {
  const tell = useEffectEvent(onReset);
  useEffect(() => {
    const listening = new AbortController();
    control.current?.form?.addEventListener('reset', () => tell(), listening);
    return () => listening.abort();
  }, [control]);
}
