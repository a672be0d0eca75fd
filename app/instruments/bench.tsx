import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { comparableName } from '@/audio/folders';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Labelled, Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { Desk } from './_play/desk';
import type { MidiAccess } from './_play/use-midi-access';
import type { MidiFile } from './_song/midi-file';
import { SongCard } from './_song/song-card';
import { TextCard } from './_text/text-card';
import { deviceAddress, show, uploadAddress } from './addresses';
import type { Component } from './choice';
import type { Library } from './library';
import type { Drafts } from './use-drafts';
import { type Loading, useLiveInstrument } from './use-live-instrument';

/** What lasts while the instrument changes. */
export interface Session {
  drafts: Drafts;
  midi: MidiAccess;
  midiFile?: MidiFile;
  setMidiFile(file: MidiFile): void;
}

interface BenchProps {
  title: string;
  library: Library;
  /** The library's first, unless it has this one. */
  file?: string;
  component?: Component;
  maySave?: boolean;
  session: Session;
  /** More cards, about the file that plays. */
  children?(file: string): ReactNode;
}

/** The chosen instrument, with all that plays and edits it. */
export function Bench({ title, library, file: wanted = '', component, maySave, session, children }: BenchProps) {
  const t = useTranslations('instruments');
  const { sfzFiles } = library;
  const isWanted = (path: string) => comparableName(path) === comparableName(wanted);
  const file = sfzFiles.includes(wanted) ? wanted : (sfzFiles.find(isWanted) ?? sfzFiles[0] ?? wanted);
  const { live, loading, report, retry } = useLiveInstrument(library, file, session.drafts.of(library));
  const isKit = library.kind === 'bank' && component?.key !== undefined;
  const showFile = (path: string) =>
    show(library.kind === 'stored' ? uploadAddress(library.id, path) : deviceAddress(path));
  const warningCount = report?.warnings.length ?? 0;

  const status = (
    <div className="flex items-center gap-2">
      {warningCount > 0 && (
        <a href="#sfz-text">
          <Badge tone="amber">{t('text.warningCount', { count: warningCount })}</Badge>
        </a>
      )}
      <LoadState loading={loading} />
    </div>
  );
  return (
    <>
      <Card title={<span className="wrap-anywhere">{title}</span>} aside={status}>
        <div className="flex flex-col gap-4">
          {sfzFiles.length > 1 && (
            <Labelled label={t('sfzFile', { count: sfzFiles.length })}>
              <Select value={file} onChange={(event) => showFile(event.target.value)}>
                {sfzFiles.map((path) => (
                  <option key={path} value={path}>
                    {path}
                  </option>
                ))}
              </Select>
            </Labelled>
          )}
          {loading.state === 'insecure' && <Notice kind="error">{t('insecure')}</Notice>}
          {loading.state === 'failed' && (
            <Notice kind="error" title={t('failed')}>
              <p className="mb-2">{t('failedHelp', { cause: loading.cause })}</p>
              <Button onClick={retry}>{t('retry')}</Button>
            </Notice>
          )}
          <Desk key={String(isKit)} midi={session.midi} {...{ live, report, component, isKit }} />
        </div>
      </Card>
      <TextCard key={`${library.key} ${file}`} drafts={session.drafts} {...{ library, file, report, maySave }} />
      <SongCard
        live={report && live}
        knownWarnings={report?.warnings}
        title={title}
        file={session.midiFile}
        onFile={session.setMidiFile}
      />
      {children?.(file)}
    </>
  );
}

function LoadState({ loading }: { loading: Loading }) {
  const t = useTranslations('instruments');
  if (loading.state === 'ready') return <Badge tone="green">{t('ready')}</Badge>;
  if (loading.state !== 'loading') return null;
  const { loaded, total } = loading;
  return (
    <label className="flex items-center gap-2 text-xs tabular-nums">
      {total > 0 ? t('loadingSamples', { loaded, total }) : t('loading')}
      <progress className="w-20" value={loaded} max={total || 1} />
    </label>
  );
}
