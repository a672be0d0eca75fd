import { Download, LogIn, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useUpload } from '@/app/boards/_upload/use-upload';
import { boardPath } from '@/app/boards/addresses';
import { minutesAndSeconds } from '@/circuit/music/score';
import { Button, ButtonLink, buttonClass } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { Converted } from './use-conversion';

/** What the song became, and the ways to take it away. */
export function SongBar({ board, files, signIn }: Converted & { signIn: string | undefined }) {
  const t = useTranslations('music');
  const uploadText = useTranslations('boards.upload');
  const { state, upload } = useUpload('/api/v1/boards');
  const [{ file }] = files;
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);

  function share() {
    const fields = new FormData();
    fields.set('visibility', 'unlisted');
    upload(files, fields);
  }

  const { notes, components, ticks, ticksPerSecond, leftOut } = board;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="grow font-mono text-muted">
          {t('facts', { notes, components, length: minutesAndSeconds(ticks / ticksPerSecond) })}
        </p>
        <a href={url} download={file.name} className={buttonClass({ variant: 'plain' })}>
          <Download />
          {t('download')}
        </a>
        {signIn ? (
          <ButtonLink href={signIn}>
            <LogIn />
            {t('signIn')}
          </ButtonLink>
        ) : (
          <Button variant="primary" disabled={state.step === 'sending'} onClick={share}>
            <Share2 />
            {state.step === 'sending' ? uploadText('sending') : t('share')}
          </Button>
        )}
      </div>
      {state.step === 'refused' && (
        <Notice kind="error" title={uploadText('refused')}>
          {state.cause}
        </Notice>
      )}
      {state.step === 'warned' && (
        <Notice kind="warning" title={uploadText('warned')}>
          {state.warnings.join(' ')} <ButtonLink href={boardPath(state.id)}>{uploadText('open')}</ButtonLink>
        </Notice>
      )}
      {leftOut.pitchBends > 0 && <Notice>{t('pitchBends')}</Notice>}
      {leftOut.unknownDrums > 0 && <Notice>{t('unknownDrums', { count: leftOut.unknownDrums })}</Notice>}
    </>
  );
}
