import { useTranslations } from 'next-intl';
import { useId } from 'react';
import { assignAction, unassignAction } from '@/app/instruments/actions';
import { gameAddress } from '@/app/instruments/addresses';
import { InstrumentLink } from '@/app/instruments/instrument-link';
import type { Assignment } from '@/audio/assignments';
import { DRUMS, PROGRAMS, WAVES } from '@/audio/bank';
import type { Upload } from '@/gallery/instruments/schemas';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';

interface AssignCardProps {
  upload: Upload;
  file: string;
  assignments: Assignment[];
}

/** The game's ids that an upload plays. Staff add and remove them. */
export function AssignCard({ upload, file, assignments }: AssignCardProps) {
  const t = useTranslations('instruments.assign');
  const knownIds = useId();
  const own = assignments.filter(({ uploadId }) => uploadId === upload.id);
  const mayAssign = upload.may.assign;
  if (own.length === 0 && !mayAssign) return null;
  return (
    <Card flush title={t('title')}>
      <div className="divide-y">
        {own.map(({ gameId, file, key }) => (
          <div key={gameId} className="flex min-h-11 items-center gap-3 py-1 pr-2 pl-4">
            <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-3 wrap-anywhere">
              <InstrumentLink href={gameAddress(gameId)} className="link font-mono text-[0.8125rem]">
                {gameId}
              </InstrumentLink>
              <span className="text-xs text-muted">{key === null ? file : t('fileAndKey', { file, key })}</span>
            </div>
            {mayAssign && (
              <Form action={unassignAction}>
                <input type="hidden" name="gameId" value={gameId} />
                <SubmitButton variant="quiet" aria-label={t('removeId', { gameId })}>
                  {t('remove')}
                </SubmitButton>
              </Form>
            )}
          </div>
        ))}
        {mayAssign && upload.visibility !== 'public' && <p className="p-4 text-muted">{t('notPublic')}</p>}
        {mayAssign && upload.visibility === 'public' && (
          <Form action={assignAction} resetWhenDone className="flex flex-col gap-3 p-4">
            <p className="text-muted wrap-anywhere">{t('help', { file })}</p>
            <input type="hidden" name="uploadId" value={upload.id} />
            <input type="hidden" name="file" value={file} />
            <div className="flex flex-wrap items-end gap-3">
              <TextField
                name="gameId"
                label={t('gameId')}
                list={knownIds}
                required
                autoComplete="off"
                placeholder="Tung.MusicBox"
                className="grow basis-56"
              />
              <TextField name="key" label={t('key')} type="number" min={0} max={127} className="w-40" />
              <SubmitButton>{t('assign')}</SubmitButton>
            </div>
            <datalist id={knownIds}>
              {[...PROGRAMS, ...WAVES, ...DRUMS].map(({ id }) => (
                <option key={id} value={id} />
              ))}
            </datalist>
          </Form>
        )}
      </div>
    </Card>
  );
}
