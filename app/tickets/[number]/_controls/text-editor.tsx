import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ComponentType, useState } from 'react';
import type { Outcome } from '@/app/_server/attempt';
import type { FileAreaProps } from '@/app/tickets/_attachments/file-area';
import { TicketTextField } from '@/app/tickets/_attachments/ticket-text-field';
import { useDraft } from '@/app/tickets/_attachments/use-draft';
import { TextDifference } from '@/app/tickets/[number]/text-difference';
import { LONGEST_BODY, LONGEST_TITLE } from '@/tracker/vocabulary';
import { Button } from '@/ui/button';
import { Form, type FormState, SubmitButton, TextField } from '@/ui/form';
import { Notice } from '@/ui/notice';

export interface Texts {
  /** A comment has none. */
  title?: string;
  body: string;
  revision: number;
}

interface TextEditorProps {
  /** What the server has now, which changes under the editor when someone else saves. */
  stored: Texts;
  label: string;
  /** The account and the text, under which this browser keeps the draft. */
  draftName: string;
  /** Stands around the text, where that takes files. */
  Area?: ComponentType<FileAreaProps>;
  save(edit: Partial<Texts> & { attachments?: string[] }): Promise<Outcome>;
  onClose(): void;
}

const FIELDS = ['title', 'body'] as const;

const WithoutFiles = ({ children }: FileAreaProps) => children;

/** Sends only the fields that were touched. After a conflict it shows the other's text beside the draft. */
export function TextEditor({ stored, label, draftName, Area = WithoutFiles, save, onClose }: TextEditorProps) {
  const t = useTranslations('tickets');
  const draft = useDraft(draftName, { key: '', fields: {}, files: [] });
  const [firstSeen] = useState(stored);
  // A draft keeps what it began from, so that an edit made before a reload is still a conflict after it.
  const opened: Texts = draft.fields.opened ? JSON.parse(draft.fields.opened) : firstSeen;
  const [hasConflict, setHasConflict] = useState(false);

  function bind(field: (typeof FIELDS)[number]) {
    const control = draft.bind(field, opened[field]);
    function onChange(event: { target: { value: string } }) {
      if (!draft.fields.opened) draft.setField('opened', JSON.stringify(opened));
      control.onChange(event);
    }
    return { ...control, onChange };
  }

  function close() {
    draft.forget();
    onClose();
  }

  async function send(_: FormState, form: FormData): Promise<FormState> {
    const typed = FIELDS.filter((field) => form.has(field)).map((field) => [field, String(form.get(field))] as const);
    const touched = typed.filter(([field, text]) => text !== opened[field]);
    // Once their text is in sight, saving is a choice to replace it.
    const { revision } = hasConflict ? stored : opened;
    const files = draft.files.length > 0 && { attachments: draft.files.map(({ id }) => id) };
    const outcome = await save({ ...Object.fromEntries(touched), ...files, revision });
    if (outcome.isConflict) setHasConflict(true);
    else if (!outcome.error) close();
    return outcome;
  }

  return (
    <Form action={send}>
      {draft.isRestored && !hasConflict && <Notice>{t('edit.restored')}</Notice>}
      {hasConflict && (
        <Notice kind="error" title={t('edit.conflictTitle')}>
          {t('edit.conflictText')}
        </Notice>
      )}
      <div className={clsx('grid gap-4', hasConflict && 'lg:grid-cols-2')}>
        <div className="flex min-w-0 flex-col gap-4">
          {opened.title !== undefined && (
            <TextField
              {...bind('title')}
              label={t('fields.title')}
              maxLength={LONGEST_TITLE}
              autoComplete="off"
              required
            />
          )}
          <Area draft={draft}>
            <TicketTextField
              {...bind('body')}
              label={label}
              rows={opened.title ? 14 : 6}
              maxLength={LONGEST_BODY}
              autoFocus
            />
          </Area>
        </div>
        {hasConflict && (
          <section aria-label={t('edit.theirs')} className="min-w-0 space-y-3 rounded-md border bg-canvas p-3">
            <h2 className="font-medium">{t('edit.theirs')}</h2>
            {FIELDS.filter((field) => stored[field] !== opened[field]).map((field) => (
              <TextDifference key={field} onlyNewer before={opened[field] ?? ''} after={stored[field] ?? ''} />
            ))}
          </section>
        )}
      </div>
      <div className="flex justify-end gap-2">
        <Button onClick={close}>{t(hasConflict ? 'edit.keepTheirs' : 'edit.cancel')}</Button>
        <SubmitButton>{t(hasConflict ? 'edit.saveMine' : 'edit.save')}</SubmitButton>
      </div>
    </Form>
  );
}
