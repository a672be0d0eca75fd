import { clsx } from 'clsx';
import { Download, FileMusic, Play, Square, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { ChosenFile } from '@/app/boards/chosen-files';
import { useDrop } from '@/app/boards/use-drop';
import { FileButton } from '@/app/instruments/file-button';
import type { LiveInstrument } from '@/app/instruments/live-instrument';
import { describeWarning, type Warning } from '@/audio/sfz/warnings';
import { minutesAndSeconds } from '@/circuit/music/score';
import { messageOf } from '@/platform/refusal';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { type MidiFile, openMidiFile } from './midi-file';
import { useSong, useWavDownload } from './use-song';

interface SongCardProps {
  /** Given once it has loaded. */
  live?: LiveInstrument;
  /** Those that the page shows already. */
  knownWarnings?: Warning[];
  title: string;
  file?: MidiFile;
  onFile(file: MidiFile): void;
}

export function SongCard({ live, knownWarnings = [], title, file, onFile }: SongCardProps) {
  const t = useTranslations('instruments.song');
  const [problem, setProblem] = useState<string>();
  const fail = (cause: string) => setProblem(t('failed', { cause }));
  const song = useSong(live, file, fail);
  const wav = useWavDownload(fail);

  async function open([chosen]: ChosenFile[]) {
    if (!chosen) return;
    setProblem(undefined);
    await openMidiFile(chosen.file, file?.isGeneralMidi ?? false).then(onFile, (error) =>
      setProblem(t('unreadable', { name: chosen.file.name, cause: messageOf(error) })),
    );
  }
  const drop = useDrop((files) => void files.then(open));

  function play() {
    setProblem(undefined);
    void song.play();
  }

  async function download() {
    if (!live || !file) return;
    setProblem(undefined);
    const name = `${file.name.replace(/\.\w+$/, '')} - ${file.isGeneralMidi ? t('generalMidi') : title}.wav`;
    const known = new Set(knownWarnings.map(describeWarning));
    const first = (await wav.download(live, file, name))?.find((warning) => !known.has(describeWarning(warning)));
    if (first) setProblem(t('incomplete', { cause: first.message }));
  }

  const chooser = (
    <FileButton label={t('choose')} icon={<FileMusic />} input={{ accept: '.mid,.midi,.kar' }} onChoose={open} />
  );
  return (
    <div {...drop.handlers}>
      <Card
        title={t('title')}
        aside={file && <span className="font-mono text-xs wrap-anywhere">{file.name}</span>}
        className={clsx(drop.dragging && 'border-signal')}
      >
        <div className="flex flex-col gap-3">
          {file && (
            <div className="flex items-center gap-3">
              <Button variant="primary" className="w-20" disabled={!live} onClick={song.isPlaying ? song.stop : play}>
                {song.isPlaying ? <Square /> : <Play />}
                {t(song.isPlaying ? 'stop' : 'play')}
              </Button>
              <input
                type="range"
                aria-label={t('position')}
                aria-valuetext={minutesAndSeconds(song.seconds)}
                max={file.seconds}
                step="any"
                value={song.seconds}
                onChange={({ target }) => song.seek(target.valueAsNumber)}
                className="min-w-0 grow"
              />
              <span className="font-mono text-xs whitespace-nowrap text-muted">
                {song.loadedShare === undefined
                  ? `${minutesAndSeconds(song.seconds)} / ${minutesAndSeconds(Math.ceil(file.seconds))}`
                  : t('loading', { share: song.loadedShare })}
              </span>
            </div>
          )}
          <div className="flex flex-wrap items-center gap-2">
            {file ? (
              <Select
                aria-label={t('sounds')}
                className="mr-auto w-full sm:w-72"
                value={file.isGeneralMidi ? 'bank' : 'chosen'}
                onChange={({ target }) => onFile({ ...file, isGeneralMidi: target.value === 'bank' })}
              >
                <option value="chosen">{t('onChosen', { title })}</option>
                <option value="bank">{t('onBank')}</option>
              </Select>
            ) : (
              <p className="mr-auto text-muted">{t('empty')}</p>
            )}
            {chooser}
            {file && (
              <Button
                disabled={!live}
                className="tabular-nums"
                onClick={wav.share === undefined ? download : wav.cancel}
              >
                {wav.share === undefined ? <Download /> : <X />}
                {wav.share === undefined ? t('download') : t('rendering', { share: wav.share })}
              </Button>
            )}
          </div>
          {problem && <Notice kind="error">{problem}</Notice>}
        </div>
      </Card>
    </div>
  );
}
