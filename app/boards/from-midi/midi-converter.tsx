'use client';

import { clsx } from 'clsx';
import { FileMusic } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import { type ChosenFile, chosenFiles } from '@/app/boards/chosen-files';
import { Progress } from '@/app/boards/progress';
import { useDrop } from '@/app/boards/use-drop';
import { DEFAULT_SONG_SPEED, SONG_LIMITS } from '@/circuit/music/score';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { EmptyState, Page } from '@/ui/page';
import { SongBar } from './song-bar';
import { useConversion } from './use-conversion';

const SPEEDS = [30, 60, DEFAULT_SONG_SPEED, 200, 500, SONG_LIMITS.fastest];

/** `signIn` is where a visitor goes to sign in. The whole page takes a drop. */
export function MidiConverter({ signIn }: { signIn: string | undefined }) {
  const t = useTranslations('music');
  const input = useRef<HTMLInputElement>(null);
  const [midi, setMidi] = useState<File>();
  const [speed, setSpeed] = useState(DEFAULT_SONG_SPEED);
  const outcome = useConversion(midi, speed);
  const converted = outcome && 'board' in outcome ? outcome : undefined;
  const choose = ([first]: ChosenFile[]) => first && setMidi(first.file);
  const { dragging, handlers } = useDrop((dropped) => dropped.then(choose));

  const chooser = (
    <Button variant={converted ? 'plain' : 'primary'} onClick={() => input.current?.click()}>
      <FileMusic />
      {t('choose')}
    </Button>
  );
  const actions = (
    <>
      <Select aria-label={t('speed')} value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t('speedValue', { speed: each })}
          </option>
        ))}
      </Select>
      {converted && chooser}
    </>
  );
  return (
    <div {...handlers} className={clsx('grow', dragging && 'bg-signal/6')}>
      <Page title={converted?.board.title ?? t('title')} lead={t(converted ? 'pressStart' : 'lead')} actions={actions}>
        {/* No `accept`: phones grey out every file whose extension they do not know. */}
        <input ref={input} type="file" hidden onChange={({ currentTarget }) => choose(chosenFiles(currentTarget))} />
        {outcome && 'problem' in outcome && (
          <Notice kind="error" title={t('refused')}>
            {outcome.problem}
          </Notice>
        )}
        {converted ? (
          <>
            <SongBar {...converted} signIn={signIn} />
            <LazyPlayer source={converted.files} />
            <p className="text-muted">{t('untried', { speed })}</p>
          </>
        ) : (
          <div className="grid min-h-[50svh] place-items-center rounded-lg border border-dashed border-edge bg-surface">
            {midi && !outcome ? (
              <Progress label={t('converting')} />
            ) : (
              <EmptyState icon={<FileMusic />} title={t('drop')} action={chooser}>
                {t('hint', SONG_LIMITS)}
              </EmptyState>
            )}
          </div>
        )}
      </Page>
    </div>
  );
}
