'use client';

import { useEffect, useRef } from 'react';
import { useDraft } from '@/app/tickets/_attachments/use-draft';
import { useFormReset } from '@/ui/use-form-reset';

/** Kept like the comment's text, or a private note that came back after a reload would be sent in public. */
export function PrivateChoice({ draftName, label }: { draftName: string; label: string }) {
  const draft = useDraft(draftName, { key: '', fields: {}, files: [] });
  const box = useRef<HTMLInputElement>(null);
  const isChosen = Boolean(draft.fields.private);

  // Not a controlled box, which the form's reset would put out of step with React.
  useEffect(() => {
    if (box.current) box.current.checked = isChosen;
  }, [isChosen]);
  useFormReset(box, draft.clear);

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
