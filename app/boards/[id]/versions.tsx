import { clsx } from 'clsx';
import { Download, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { deleteVersionAction } from '@/app/boards/actions';
import { boardPath, filePath } from '@/app/boards/addresses';
import type { Board } from '@/gallery/schemas';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { useFileSize } from '@/ui/file-size';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';

export function Versions({ board, shown, offersDeletion }: { board: Board; shown?: number; offersDeletion?: boolean }) {
  const t = useTranslations('boards.versions');
  const sizeOf = useFileSize();
  return (
    <Card title={t('heading')} flush>
      <ol className="max-h-96 divide-y overflow-y-auto">
        {board.versions.map(({ number, note, createdAt, fileBytes, extension }) => (
          <li key={number} className={clsx('flex items-center py-2 pr-2 pl-4', number === shown && 'bg-canvas')}>
            <div className="min-w-0 grow">
              <Link
                href={boardPath(board.id, number === board.version ? undefined : number)}
                aria-current={number === shown}
                className="link font-medium"
              >
                {t('name', { number })}
              </Link>
              <p className="wrap-anywhere">{note}</p>
              <p className="text-xs text-muted">
                <Time at={createdAt} /> · {t('file', { extension, size: sizeOf(fileBytes) })}
              </p>
            </div>
            {offersDeletion && number !== board.version && (
              <Form action={deleteVersionAction} confirmation={t('confirm', { number })}>
                <input type="hidden" name="id" value={board.id} />
                <input type="hidden" name="number" value={number} />
                <SubmitButton variant="quiet" square aria-label={t('delete', { number })}>
                  <Trash2 />
                </SubmitButton>
              </Form>
            )}
            <a
              href={filePath(board.id, 'file', number)}
              download
              aria-label={t('download', { number })}
              className={buttonClass({ variant: 'quiet', square: true })}
            >
              <Download />
            </a>
          </li>
        ))}
      </ol>
    </Card>
  );
}
