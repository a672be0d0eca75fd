import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FilePicker } from './file-picker';
import type { KeptDraft } from './use-draft';
import { useUploads } from './use-uploads';

export interface FileAreaProps {
  draft: KeptDraft;
  children: ReactNode;
}

/** Lets the fields inside it take pasted and dropped files, which it lists under them. */
export function FileArea({ draft, children }: FileAreaProps) {
  const t = useTranslations('filing.files');
  const uploads = useUploads(draft);
  return (
    <div className="flex flex-col gap-3" {...uploads.area}>
      {children}
      <FilePicker draft={draft} uploads={uploads} label={t('add')} />
    </div>
  );
}
