import { clsx } from 'clsx';
import { CircuitBoard, FileText, FileWarning, Film, Lock, LockOpen, Image as Picture, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Attachment } from '@/tracker/attachments/schemas';
import { Button } from '@/ui/button';
import { useFileSize } from '@/ui/file-size';
import { IconButton } from '@/ui/icon-button';
import { attachmentFilePath } from './requests';

const ICONS = { picture: Picture, clip: Film, log: FileText, board: CircuitBoard, save: FileWarning };

interface FileLineProps {
  file: Attachment;
  /** Under the name, after the size. */
  note?: string;
  /** In place of the icon. */
  thumbnail?: ReactNode;
  onChange(change: { private: boolean } | 'delete'): void;
  children?: ReactNode;
}

/** A file's name, size and buttons. */
export function FileLine({ file, note, thumbnail, onChange, children }: FileLineProps) {
  const t = useTranslations('filing.files');
  const { id, name, kind, bytes } = file;
  const Icon = ICONS[kind];
  const size = useFileSize()(bytes);
  const notes = [size, file.private && t('isPrivate'), kind === 'save' && t('doesNotOpen'), note];
  return (
    <div className="flex items-center gap-1 py-1.5 pr-1.5 pl-3">
      <span className={clsx('mr-1 -ml-1 grid size-9 shrink-0 place-items-center', children && 'max-sm:hidden')}>
        {thumbnail ?? <Icon className="size-4 text-muted" />}
      </span>
      <div className="min-w-0 grow">
        <a href={attachmentFilePath(id)} download className="link block truncate py-0.5 font-medium">
          {name}
        </a>
        <p className="text-xs text-muted wrap-anywhere">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {children}
      {file.mayChange && (
        <>
          <Button
            variant="quiet"
            square
            aria-label={t('restrict', { name })}
            title={t('restrict', { name })}
            aria-pressed={file.private}
            onClick={() => onChange({ private: !file.private })}
          >
            {file.private ? <Lock /> : <LockOpen />}
          </Button>
          <IconButton variant="quiet" icon={Trash2} label={t('remove', { name })} onClick={() => onChange('delete')} />
        </>
      )}
    </div>
  );
}
