'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Assignment } from '@/audio/assignments';
import { type BankInstrument, DRUMS } from '@/audio/bank';
import { Notice } from '@/ui/notice';
import { useMidiAccess } from './_play/use-midi-access';
import type { MidiFile } from './_song/midi-file';
import { Opener } from './_uploads/opener';
import { SaveCard } from './_uploads/save-card';
import { StoredBench } from './_uploads/stored-bench';
import { deviceAddress, gameAddress, show } from './addresses';
import { Bench, type Session } from './bench';
import { assignmentOf, choiceOf } from './choice';
import { Chooser } from './chooser';
import { InstrumentLink } from './instrument-link';
import { BANK, type DeviceLibrary } from './library';
import { useDrafts } from './use-drafts';
import { useKept } from './use-kept';

const keptDevice: { value: DeviceLibrary | undefined } = { value: undefined };

interface StudioProps {
  uploads: { id: string; title: string }[];
  assignments: Assignment[];
  /** Given for a visitor. */
  signInPath?: string;
}

export function Studio({ uploads, assignments, signInPath }: StudioProps) {
  const t = useTranslations('instruments');
  const choice = choiceOf(useSearchParams(), assignments);
  const [device, setDevice] = useKept(keptDevice);
  const [midiFile, setMidiFile] = useState<MidiFile>();
  const session: Session = { drafts: useDrafts(), midi: useMidiAccess(), midiFile, setMidiFile };

  function replaceDevice(next?: DeviceLibrary) {
    if (device) session.drafts.change(device, () => ({}));
    setDevice(next);
  }

  function open(library: DeviceLibrary) {
    const isEdited = device && Object.keys(session.drafts.of(device)).length > 0;
    if (isEdited && !confirm(t('open.dropEdits', { title: device.title }))) return;
    replaceDevice(library);
    show(deviceAddress());
  }

  function chosen() {
    if (choice.kind === 'stored') return <StoredBench key={choice.uploadId} {...{ choice, assignments, session }} />;
    if (choice.kind === 'bank') {
      const { instrument, unknownId } = choice;
      const isKit = instrument.family === 'drums';
      return (
        <>
          {unknownId && <Notice kind="warning">{t('unknown', { id: unknownId })}</Notice>}
          <Replaced instruments={isKit ? DRUMS : [instrument]} assignments={assignments} />
          <Bench
            title={isKit ? t('drumKit') : instrument.name}
            library={BANK}
            file={instrument.file}
            component={{ gameId: instrument.id, key: instrument.key }}
            session={session}
          />
        </>
      );
    }
    if (choice.kind === 'open' || !device) return <Opener onOpen={open} />;
    return (
      <Bench key={device.key} title={device.title} library={device} file={choice.file} session={session}>
        {(file) => (
          <SaveCard
            file={file}
            library={device}
            edits={session.drafts.of(device)}
            signInPath={signInPath}
            onSaved={() => replaceDevice()}
          />
        )}
      </Bench>
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[16rem_minmax(0,1fr)]">
      <Chooser chosen={choice.listed} deviceTitle={device?.title} {...{ uploads, assignments }} />
      <div className="flex min-w-0 flex-col gap-5">{chosen()}</div>
    </div>
  );
}

/** Says which of the bank's sounds boards do not play. */
function Replaced({ instruments, assignments }: { instruments: BankInstrument[]; assignments: Assignment[] }) {
  const t = useTranslations('instruments');
  const replaced = instruments.filter(({ id }) => assignmentOf(assignments, id));
  if (replaced.length === 0) return null;
  return (
    <Notice>
      {t('replaced')}
      {replaced.map(({ id, name }) => (
        <InstrumentLink key={id} href={gameAddress(id)} className="link ml-2 inline-block">
          {name}
        </InstrumentLink>
      ))}
    </Notice>
  );
}
