'use client';

import { useEffect, useEffectEvent, useRef } from 'react';
import { useDraft } from '@/app/tickets/_attachments/use-draft';

/** Kept like the comment's text, or a private note that came back after a reload would be sent in public. */
export function PrivateChoice({ draftName, label }: { draftName: string; label: string }) {
  const draft = useDraft(draftName, { key: '', fields: {}, files: [] });
  const box = useRef<HTMLInputElement>(null);
  const isChosen = Boolean(draft.fields.private);
  const clear = useEffectEvent(draft.clear);

  // Not a controlled box, which the form's reset would put out of step with React.
  useEffect(() => {
    if (box.current) box.current.checked = isChosen;
  }, [isChosen]);
  useEffect(() => {
    const form = box.current?.form;
    const onReset = () => clear();
    form?.addEventListener('reset', onReset);
    return () => form?.removeEventListener('reset', onReset);
  }, []);

  return (
    <label className="flex items-center gap-2 text-muted">
      <input
        ref={box}
        type="checkbox"
        name="private"
        onInput={({ currentTarget }) => draft.setField('private', currentTarget.checked ? 'yes' : '')}
        className="size-4 shrink-0"
      />
      {label}
    </label>
  );
}
