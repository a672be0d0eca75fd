'use client';

import { useTranslations } from 'next-intl';
import { useRef } from 'react';
import { LONGEST_BODY } from '@/tracker/vocabulary';
import { useFormReset } from '@/ui/use-form-reset';
import { FileArea } from './file-area';
import { TicketTextField } from './ticket-text-field';
import { useDraft } from './use-draft';

export function CommentEditor({ draftName, draftKey, label }: Record<'draftName' | 'draftKey' | 'label', string>) {
  const t = useTranslations('filing.files');
  const draft = useDraft(draftName, { key: draftKey, fields: {}, files: [] });
  const key = useRef<HTMLInputElement>(null);

  // The form around it is reset once the comment is stored.
  useFormReset(key, draft.clear);

  return (
    <FileArea draft={draft}>
      <input ref={key} type="hidden" name="draftKey" value={draft.key} />
      <TicketTextField
        {...draft.bind('body')}
        label={label}
        hint={t('textHint')}
        rows={4}
        maxLength={LONGEST_BODY}
        required={draft.files.length === 0}
      />
    </FileArea>
  );
}
