import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import { show, uploadAddress } from '@/app/instruments/addresses';
import type { DeviceLibrary, Edits } from '@/app/instruments/library';
import { totalBytes } from '@/gallery/instruments/file-list';
import { LONGEST_TITLE } from '@/gallery/vocabulary';
import { messageOf } from '@/platform/refusal';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { sendLibrary } from './send-library';
import { Size, UploadFields } from './upload-fields';

interface SaveCardProps {
  library: DeviceLibrary;
  file: string;
  edits: Edits;
  signInPath?: string;
  onSaved(): void;
}

/** Stores what was opened from the device, with its edits. */
export function SaveCard({ library, file, edits, signInPath, onSaved }: SaveCardProps) {
  const t = useTranslations('instruments.upload');
  const router = useRouter();
  const [share, setShare] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const sending = useRef<AbortController>(undefined);
  const isSending = share !== undefined;
  useEffect(() => () => sending.current?.abort(), []);

  async function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSending) return;
    sending.current = new AbortController();
    const { signal } = sending.current;
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    setProblem(undefined);
    setShare(0);
    try {
      show(uploadAddress(await sendLibrary(library, edits, fields, { signal, onProgress: setShare }), file));
      onSaved();
      router.refresh();
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error));
      setShare(undefined);
    }
  }

  return (
    <Card title={t('saveTitle')} aside={<Size fileCount={library.files.length} bytes={totalBytes(library.files)} />}>
      {signInPath ? (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-muted">{t('visitor')}</p>
          <ButtonLink href={signInPath}>{t('signIn')}</ButtonLink>
        </div>
      ) : (
        <form onSubmit={send} className="flex flex-col gap-4">
          <UploadFields title={library.title.slice(0, LONGEST_TITLE)} visibility="private" />
          <div className="flex flex-wrap items-center gap-3">
            <Button type="submit" variant="primary" disabled={isSending}>
              <Upload />
              {t('send')}
            </Button>
            {isSending && (
              <>
                <progress aria-label={t('progress')} value={share} className="min-w-0 grow" />
                <Button onClick={() => sending.current?.abort()}>{t('cancel')}</Button>
              </>
            )}
            <p className="text-xs text-muted">{t(isSending ? 'stay' : 'notYet')}</p>
          </div>
          {problem && (
            <Notice kind="error" title={t('failed')}>
              {problem}
            </Notice>
          )}
        </form>
      )}
    </Card>
  );
}
