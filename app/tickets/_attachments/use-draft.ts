import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Attachment } from '@/tracker/attachments/schemas';
import { BrowserStore } from '@/ui/browser-store';
import { attachmentPath } from './requests';

export interface Draft {
  /** Kept with the draft, so that sending it again after a lost answer adds nothing. */
  key: string;
  fields: Record<string, string>;
  files: Attachment[];
}

const PREFIX = 'backplane.draft.v1.';
const store = new BrowserStore(() => localStorage);

function recall(name: string): Draft | undefined {
  const { key, fields, files }: Partial<Draft> = store.read(PREFIX + name);
  return key !== undefined && fields && files ? { key, fields, files } : undefined;
}

const keep = (name: string, draft?: Draft) => (draft ? store.write(PREFIX + name, draft) : store.remove(PREFIX + name));

/** Swept, or sent from another tab. One that cannot be asked about stays. */
async function isGone({ id }: Attachment): Promise<boolean> {
  const response = await fetch(attachmentPath(id)).catch(() => undefined);
  return response?.status === 404 || (response?.ok === true && (await response.json()).ticketNumber !== null);
}

/** A form's text and uploads, kept in this browser until they are sent. `name` holds the account and the form. */
export function useDraft(name: string, initial: Draft) {
  const [draft, setDraft] = useState(initial);
  const [isRestored, setIsRestored] = useState(false);
  const latest = useRef(draft);

  function show(next: Draft) {
    latest.current = next;
    setDraft(next);
  }

  function change(changed: (draft: Draft) => Partial<Draft>) {
    show({ ...latest.current, ...changed(latest.current) });
    const { fields, files } = latest.current;
    keep(name, files.length > 0 || Object.values(fields).some(Boolean) ? latest.current : undefined);
  }

  const restore = useEffectEvent(async (kept?: Draft) => {
    if (!kept) return;
    show(kept);
    setIsRestored(Boolean(kept.fields.title || kept.fields.body || kept.files.length));
    for (const file of kept.files) {
      if (await isGone(file)) change(({ files }) => ({ files: files.filter(({ id }) => id !== file.id) }));
    }
  });
  useEffect(() => void restore(recall(name)), [name]);

  const setField = (field: string, value: string) =>
    change(({ fields }) => ({ fields: { ...fields, [field]: value } }));

  return {
    ...draft,
    isRestored,
    setField,
    setFiles: (changed: (files: Attachment[]) => Attachment[]) => change(({ files }) => ({ files: changed(files) })),
    /** The props of a control that shows `otherwise` until something is typed into it. */
    bind: (field: string, otherwise = '') => ({
      name: field,
      value: draft.fields[field] ?? otherwise,
      onChange: (event: { target: { value: string } }) => setField(field, event.target.value),
    }),
    /** For a form that has been sent and is about to be left. */
    forget: () => keep(name),
    clear() {
      keep(name);
      setIsRestored(false);
      show({ key: String(Math.random()), fields: {}, files: [] });
    },
  };
}

export type KeptDraft = ReturnType<typeof useDraft>;
