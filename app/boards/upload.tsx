'use client';

import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type DragEvent, useState } from 'react';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { buttonClass } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { Progress } from './progress';
import { sendSave } from './send-save';

const MEGABYTE = 2 ** 20;
const limit = SAVE_LIMITS.bytes / MEGABYTE;

export function Upload() {
  const t = useTranslations('boards.upload');
  const router = useRouter();
  const [sentShare, setSentShare] = useState<number>();
  const [problem, setProblem] = useState<{ name: string; cause: string }>();
  const [title, setTitle] = useState('');
  const [dragging, setDragging] = useState(false);

  async function upload(files: File[], isFolder = false) {
    const [file] = files;
    if (!file || sentShare !== undefined) return;
    const refuse = (cause: string) => setProblem({ name: file.name, cause });
    if (isFolder) return refuse(t('folder'));
    if (files.length > 1) return refuse(t('oneAtATime'));
    if (file.size > SAVE_LIMITS.bytes) return refuse(t('tooLarge', { size: Math.ceil(file.size / MEGABYTE), limit }));
    setProblem(undefined);
    setSentShare(0);
    const result = await sendSave(file, title, setSentShare);
    if ('id' in result) return router.push(`/boards/${result.id}`);
    setSentShare(undefined);
    refuse(result.status === 401 ? t('signedOut') : (result.cause ?? t('noAnswer', { status: String(result.status) })));
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    setDragging(event.type === 'dragover');
    const { files, items } = event.dataTransfer;
    if (event.type === 'drop') upload([...files], items[0]?.webkitGetAsEntry()?.isDirectory);
  }

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <section
        aria-labelledby="upload-heading"
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
        className={clsx(
          'flex min-h-64 flex-col items-center justify-center gap-3 rounded-lg border border-dashed p-6 text-center',
          dragging ? 'border-signal bg-signal/6' : 'border-edge bg-surface',
        )}
      >
        <FileUp className="size-6 text-muted" />
        <h2 id="upload-heading" className="text-base font-semibold">
          {t('heading')}
        </h2>
        <p className="text-muted">{t('hint', { limit })}</p>
        <Input
          value={title}
          onChange={(event) => setTitle(event.currentTarget.value)}
          aria-label={t('name')}
          placeholder={t('name')}
          className="max-w-56 text-center"
        />
        {sentShare === undefined ? (
          <label
            className={buttonClass({
              variant: 'primary',
              className: 'relative cursor-pointer outline-offset-2 outline-blue has-focus-visible:outline-2',
            })}
          >
            {t('choose')}
            {/* No `accept`: phones grey out every file whose extension they do not know. */}
            <input
              type="file"
              className="sr-only"
              onChange={({ currentTarget }) => {
                upload([...(currentTarget.files ?? [])]);
                currentTarget.value = '';
              }}
            />
          </label>
        ) : sentShare < 1 ? (
          <Progress label={t('sending')} share={sentShare} />
        ) : (
          <Progress label={t('checking')} />
        )}
      </section>
      {problem && (
        <Notice kind="error" title={t('refused', { name: problem.name })}>
          {problem.cause}
        </Notice>
      )}
    </div>
  );
}
