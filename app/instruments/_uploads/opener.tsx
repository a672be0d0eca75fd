import { clsx } from 'clsx';
import { FileArchive, FolderOpen, Piano } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { ChosenFile } from '@/app/boards/chosen-files';
import { useDrop } from '@/app/boards/use-drop';
import { FileButton } from '@/app/instruments/file-button';
import { type DeviceLibrary, deviceLibrary } from '@/app/instruments/library';
import { MOST_FILES_AN_UPLOAD, MOST_GIGABYTES_AN_UPLOAD, MOST_MEGABYTES_A_FILE } from '@/gallery/instruments/limits';
import { messageOf } from '@/platform/refusal';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/page';

const LIMITS = { gigabytes: MOST_GIGABYTES_AN_UPLOAD, files: MOST_FILES_AN_UPLOAD, megabytes: MOST_MEGABYTES_A_FILE };

export function Opener({ onOpen }: { onOpen(library: DeviceLibrary): void }) {
  const t = useTranslations('instruments.open');
  const [problem, setProblem] = useState<string>();
  const [isReading, setReading] = useState(false);

  async function open(chosen: ChosenFile[] | Promise<ChosenFile[]>) {
    setProblem(undefined);
    setReading(true);
    try {
      onOpen(await deviceLibrary(await chosen));
    } catch (error) {
      setProblem(messageOf(error));
    }
    setReading(false);
  }
  const { dragging, handlers } = useDrop(open);

  const buttons = (
    <div className="flex flex-wrap justify-center gap-2">
      <FileButton
        variant="primary"
        label={t('folder')}
        icon={<FolderOpen />}
        input={{ webkitdirectory: '' }}
        onChoose={open}
      />
      <FileButton label={t('zip')} icon={<FileArchive />} input={{ multiple: true }} onChoose={open} />
    </div>
  );
  return (
    <>
      {problem && (
        <Notice kind="error" title={t('failed')}>
          {problem}
        </Notice>
      )}
      <div
        {...handlers}
        aria-busy={isReading}
        className={clsx('rounded-lg border border-dashed bg-surface', dragging ? 'border-signal' : 'border-edge')}
      >
        <EmptyState icon={<Piano />} title={t(isReading ? 'reading' : 'title')} action={buttons}>
          {t('help')}
        </EmptyState>
        <p className="px-4 pb-6 text-center text-xs text-muted">{t('limits', LIMITS)}</p>
      </div>
    </>
  );
}
