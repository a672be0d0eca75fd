import { clsx } from 'clsx';
import { Paperclip, RotateCw, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { chosenFiles } from '@/app/boards/chosen-files';
import { MOST_ATTACHMENTS_A_POST } from '@/tracker/attachments/limits';
import type { Attachment } from '@/tracker/attachments/schemas';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { FileLine } from './file-line';
import { attachmentFilePath, changeAttachment } from './requests';
import type { KeptDraft } from './use-draft';
import type { Upload, Uploads } from './use-uploads';

function UploadLine({ upload, uploads }: { upload: Upload; uploads: Uploads }) {
  const t = useTranslations('filing.files');
  const { id, name, share, problem, mayRetry } = upload;
  return (
    <div className="flex items-center gap-1 py-1.5 pr-1.5 pl-3">
      <div className="min-w-0 grow">
        <p className="truncate font-medium">{name}</p>
        {problem ? (
          <p role="alert" className="text-xs text-signal wrap-anywhere">
            {problem}
          </p>
        ) : (
          // Once it has all been sent, the portal is still reading it.
          <progress aria-label={t('sending', { name })} value={share === 1 ? undefined : share} className="w-full" />
        )}
      </div>
      {problem && mayRetry && (
        <Button variant="quiet" square aria-label={t('retry', { name })} onClick={() => uploads.retry(upload)}>
          <RotateCw />
        </Button>
      )}
      <Button variant="quiet" square aria-label={t('remove', { name })} onClick={() => uploads.dismiss(id)}>
        <X />
      </Button>
    </div>
  );
}

/** A draft's files, and the way to add more. The form cannot be sent while one is on its way. */
export function FilePicker({ draft, uploads, label }: { draft: KeptDraft; uploads: Uploads; label: string }) {
  const t = useTranslations('filing.files');
  const input = useRef<HTMLInputElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const tooMany = draft.files.length > MOST_ATTACHMENTS_A_POST ? t('tooMany', { limit: MOST_ATTACHMENTS_A_POST }) : '';
  const obstacle = uploads.isSending ? t('stillSending') : tooMany;
  useEffect(() => input.current?.setCustomValidity(obstacle), [obstacle]);

  async function change(file: Attachment, wanted: { private: boolean } | 'delete') {
    const isDone = await changeAttachment(file.id, wanted);
    // An upload that stays behind is swept, so it can leave the draft either way.
    setHasFailed(!isDone && wanted !== 'delete');
    if (wanted === 'delete') draft.setFiles((files) => files.filter(({ id }) => id !== file.id));
    else if (isDone) draft.setFiles((files) => files.map((one) => (one.id === file.id ? { ...one, ...wanted } : one)));
  }

  return (
    <div className="flex flex-col gap-2">
      <input type="hidden" name="attachments" value={draft.files.map(({ id }) => id).join()} />
      <label
        className={clsx(
          'relative flex min-h-11 items-center justify-center gap-2 rounded-md border border-dashed px-3 py-2 outline-offset-2 outline-blue hover:bg-canvas has-focus-visible:outline-2',
          uploads.dragging ? 'border-signal bg-signal/6' : 'border-edge',
        )}
      >
        <input
          ref={input}
          type="file"
          multiple
          onChange={({ target }) => uploads.add(chosenFiles(target))}
          className="absolute inset-0 w-full cursor-pointer opacity-0"
        />
        <Paperclip className="size-4 shrink-0 text-muted" />
        <span className="font-medium">{label}</span>
        <span className="text-muted max-sm:hidden">{t('orDrop')}</span>
      </label>
      <ul className="divide-y rounded-md border empty:hidden">
        {draft.files.map((file) => (
          <li key={file.id}>
            <FileLine
              file={file}
              note={file.kind === 'log' ? t('scrubbed') : undefined}
              thumbnail={
                file.kind === 'picture' ? (
                  // biome-ignore lint/performance/noImgElement: the optimiser would fetch it without the viewer's session
                  <img src={attachmentFilePath(file.id)} alt="" className="size-9 rounded object-cover" />
                ) : undefined
              }
              onChange={(wanted) => change(file, wanted)}
            />
          </li>
        ))}
        {uploads.uploads.map((upload) => (
          <li key={upload.id}>
            <UploadLine upload={upload} uploads={uploads} />
          </li>
        ))}
      </ul>
      {hasFailed && <Notice kind="error">{t('notChanged')}</Notice>}
    </div>
  );
}
