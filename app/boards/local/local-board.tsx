'use client';

import { clsx } from 'clsx';
import { File, FileDown, Folder } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import { REPLAY_FRAGMENT } from '@/app/boards/addresses';
import { type ChosenFile, chosenFiles } from '@/app/boards/chosen-files';
import { useDrop } from '@/app/boards/use-drop';
import type { Binding } from '@/circuit/mods/bind-scripts';
import { messageOf } from '@/platform/refusal';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { EmptyState, Page } from '@/ui/page';

/** The whole page takes a drop, also while a board is running. It starts with the address `attached`, if given one. */
export function LocalBoard({ bindings, attached }: { bindings: Binding[]; attached?: string }) {
  const t = useTranslations('player.local');
  const [files, setFiles] = useState<ChosenFile[] | string | undefined>(attached);
  const [isLinked, setIsLinked] = useState(false);
  useEffect(() => setIsLinked(location.hash.startsWith(REPLAY_FRAGMENT)), []);
  const [title, setTitle] = useState('');
  const [problem, setProblem] = useState<string>();

  function open(chosen: ChosenFile[]) {
    setProblem(chosen.length === 0 ? t('empty') : undefined);
    if (chosen.length > 0) setFiles(chosen);
  }

  const { dragging, handlers } = useDrop((dropped) => dropped.then(open, (error) => setProblem(messageOf(error))));

  const choosers = (
    <div className="flex flex-wrap justify-center gap-2">
      <Chooser primary={!files} onChoose={open} />
      <Chooser folder onChoose={open} />
    </div>
  );
  return (
    <div {...handlers} className={clsx('grow', dragging && 'bg-signal/6')}>
      <Page
        title={title || t('title')}
        lead={t(typeof files === 'string' ? 'attached' : 'lead')}
        actions={files && choosers}
      >
        {problem && (
          <Notice kind="error" title={t('unreadable')}>
            {problem}
          </Notice>
        )}
        {isLinked && !files && <Notice>{t('needsSave')}</Notice>}
        {files ? (
          <LazyPlayer source={files} bindings={bindings} onTitle={setTitle} playsReplay />
        ) : (
          <div className="grid min-h-[50svh] place-items-center rounded-lg border border-dashed border-edge bg-surface">
            <EmptyState icon={<FileDown />} title={t('drop')} action={choosers}>
              {t('hint')}
            </EmptyState>
          </div>
        )}
      </Page>
    </div>
  );
}

function Chooser({
  folder,
  primary,
  onChoose,
}: {
  folder?: boolean;
  primary?: boolean;
  onChoose(files: ChosenFile[]): void;
}) {
  const t = useTranslations('player.local');
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant={primary ? 'primary' : 'plain'} onClick={() => input.current?.click()}>
        {folder ? <Folder /> : <File />}
        {t(folder ? 'chooseFolder' : 'chooseFile')}
      </Button>
      {/* No `accept`: phones grey out every file whose extension they do not know. */}
      <input
        ref={input}
        type="file"
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ currentTarget }) => onChoose(chosenFiles(currentTarget))}
      />
    </>
  );
}
