'use client';

import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef } from 'react';
import { boardPath } from '@/app/boards/addresses';
import { type ChosenFile, chosenFiles } from '@/app/boards/chosen-files';
import { Progress } from '@/app/boards/progress';
import { useDrop } from '@/app/boards/use-drop';
import { LONGEST_NOTE, LONGEST_TITLE, VISIBILITIES } from '@/gallery/vocabulary';
import { ButtonLink, buttonClass } from '@/ui/button';
import { Input, Labelled, Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { LIMIT_MEGABYTES, useUpload } from './use-upload';

function Chooser({ kind, onChoose }: { kind: 'file' | 'folder'; onChoose(files: ChosenFile[]): void }) {
  const t = useTranslations('boards.upload.choose');
  const className = 'relative grow cursor-pointer outline-offset-2 outline-blue has-focus-visible:outline-2';
  return (
    <label className={buttonClass({ variant: kind === 'file' ? 'primary' : 'plain', className })}>
      {t(kind)}
      {/* No `accept`: phones grey out every file whose extension they do not know. */}
      <input
        type="file"
        className="sr-only"
        {...(kind === 'folder' && { webkitdirectory: '' })}
        onChange={({ currentTarget }) => onChoose(chosenFiles(currentTarget))}
      />
    </label>
  );
}

function NewBoardFields() {
  const t = useTranslations('boards');
  return (
    <>
      <Labelled label={t('upload.name')}>
        <Input name="title" maxLength={LONGEST_TITLE} placeholder={t('upload.namePlaceholder')} />
      </Labelled>
      <Labelled label={t('fields.visibility')}>
        <Select name="visibility" defaultValue="unlisted">
          {VISIBILITIES.map((visibility) => (
            <option key={visibility} value={visibility}>
              {t(`upload.visibilities.${visibility}`)}
            </option>
          ))}
        </Select>
      </Labelled>
    </>
  );
}

/** Uploads a new board, or with `versionOf` a new version of that one. */
export function Upload({ versionOf }: { versionOf?: string }) {
  const t = useTranslations('boards.upload');
  const { state, upload } = useUpload(versionOf ? `/api/v1/boards/${versionOf}/versions` : '/api/v1/boards');
  const form = useRef<HTMLFormElement>(null);
  const send = (files: ChosenFile[] | Promise<ChosenFile[]>) => upload(files, new FormData(form.current ?? undefined));
  const { dragging, handlers } = useDrop(send);

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <form
        ref={form}
        aria-labelledby="upload-heading"
        onSubmit={(event) => event.preventDefault()}
        {...handlers}
        className={clsx(
          'flex flex-col gap-3 rounded-lg border border-dashed p-4',
          dragging ? 'border-signal bg-signal/6' : 'border-edge bg-surface',
        )}
      >
        <div>
          <h2 id="upload-heading" className="mb-1 flex items-center gap-2 font-semibold">
            <FileUp className="size-4 text-muted" />
            {t(versionOf ? 'versionHeading' : 'heading')}
          </h2>
          <p className="text-muted">{t('hint', { limit: LIMIT_MEGABYTES })}</p>
        </div>
        {versionOf ? (
          <Labelled label={t('note')}>
            <Input name="note" maxLength={LONGEST_NOTE} />
          </Labelled>
        ) : (
          <NewBoardFields />
        )}
        <div className="flex flex-wrap justify-center gap-2">
          {state.step !== 'sending' ? (
            <>
              <Chooser kind="file" onChoose={send} />
              <Chooser kind="folder" onChoose={send} />
            </>
          ) : state.share < 1 ? (
            <Progress label={t('sending')} share={state.share} />
          ) : (
            <Progress label={t('checking')} />
          )}
        </div>
      </form>
      {state.step === 'refused' && (
        <Notice kind="error" title={t('refused')}>
          {state.cause}
        </Notice>
      )}
      {state.step === 'warned' && (
        <Notice kind="warning" title={t('warned')}>
          <p className="mb-2 whitespace-pre-line">{state.warnings.join('\n')}</p>
          <ButtonLink href={boardPath(state.id)}>{t('open')}</ButtonLink>
        </Notice>
      )}
    </div>
  );
}
