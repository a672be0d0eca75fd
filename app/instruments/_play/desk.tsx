import { Minus, Plus, Zap } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Component } from '@/app/instruments/choice';
import type { LiveInstrument, Report } from '@/app/instruments/live-instrument';
import { DRUMS } from '@/audio/bank';
import { noteName } from '@/audio/sfz/note-names';
import { clamp } from '@/audio/sfz/opcodes';
import { type Region, rangesOf } from '@/audio/sfz/region';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { CopyButton } from '@/ui/copy';
import { Key } from '@/ui/key';
import { Keyboard } from './keyboard';
import { MidiInput } from './midi-input';
import { Pads } from './pads';
import { RegionMap } from './region-map';
import { Scope } from './scope';
import { useComputerKeys } from './use-computer-keys';
import { surfaceHandlers, useFingers } from './use-fingers';
import type { MidiAccess } from './use-midi-access';

const KEY_OCTAVES = { lowest: 0, first: 4, highest: 7 };
const PAD_OCTAVES = { lowest: 1, first: 2, highest: 5 };

interface DeskProps {
  live?: LiveInstrument;
  report?: Report;
  component?: Component;
  isKit: boolean;
  midi: MidiAccess;
}

const midiNumber = (text: string | null, lowest: number) =>
  text && /^\d+$/.test(text) ? clamp(Number(text), lowest, 127) : undefined;

/** The nearest key to `note` that some region plays. */
const nearestMapped = (regions: Region[], note: number) =>
  regions
    .map(rangesOf)
    .filter(({ lokey, hikey }) => lokey <= hikey && hikey >= 0)
    .map(({ lokey, hikey }) => clamp(note, lokey, hikey))
    .sort((a, b) => Math.abs(a - note) - Math.abs(b - note))[0];

/** Plays an instrument by hand, and shows what sounds. */
export function Desk({ live, report, component, isKit, midi }: DeskProps) {
  const t = useTranslations('instruments');
  const query = useSearchParams();
  const octaves = isKit ? PAD_OCTAVES : KEY_OCTAVES;
  const [octave, setOctave] = useState(octaves.first);
  const [velocity, setVelocity] = useState(midiNumber(query.get('velocity'), 1) ?? 100);
  const [lastNote, setLastNote] = useState(component?.key ?? midiNumber(query.get('note'), 0) ?? 60);
  const fingers = useFingers(live, velocity, setLastNote);
  const firstNote = 12 * (octave + 1);
  const shiftOctave = (by: number) => setOctave((now) => clamp(now + by, octaves.lowest, octaves.highest));
  const shiftVelocity = (by: number) => setVelocity((now) => clamp(now + by, 1, 127));
  useComputerKeys({ fingers, firstNote, shiftOctave, shiftVelocity });

  // A bass or a drum kit may have nothing under the keys that are shown.
  const moveToRange = useEffectEvent(() => {
    const nearest = nearestMapped(report?.regions ?? [], firstNote);
    if (nearest === undefined || (nearest >= firstNote && nearest < firstNote + 12)) return;
    shiftOctave(Math.floor((nearest - firstNote) / 12));
    setLastNote(nearest);
  });
  const isLoaded = report !== undefined;
  useEffect(() => void (isLoaded && moveToRange()), [isLoaded]);

  const gameId = isKit ? (DRUMS.find(({ key }) => key === lastNote)?.id ?? component?.gameId) : component?.gameId;
  const drumKey = isKit ? DRUMS.find(({ id }) => id === gameId)?.key : component?.key;
  const note = drumKey ?? lastNote;

  return (
    <>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-[minmax(0,1fr)_14rem]">
        <RegionMap {...{ live, report, fingers }} />
        <Scope live={live} />
      </div>
      <div className="flex flex-wrap items-end gap-x-5 gap-y-3 border-t pt-3">
        {gameId && (
          <Setting label={t(drumKey === undefined ? 'singerId' : 'drumId')} className="min-w-0 max-sm:w-full">
            <code className="truncate">{gameId}</code>
            <CopyButton text={gameId} variant="quiet" />
          </Setting>
        )}
        {drumKey === undefined && (
          <Setting label={t('note')}>
            <span className="w-16">
              <Input
                type="number"
                aria-label={t('note')}
                min={0}
                max={127}
                value={note}
                onChange={({ target }) => setLastNote(midiNumber(target.value, 0) ?? 0)}
              />
            </span>
            <span className="w-8 text-muted">{noteName(note)}</span>
          </Setting>
        )}
        <Setting label={t('velocity')}>
          <input
            type="range"
            aria-label={t('velocity')}
            min={1}
            max={127}
            value={velocity}
            onChange={(event) => setVelocity(event.target.valueAsNumber)}
            className="w-28"
          />
          <span className="w-7">{velocity}</span>
        </Setting>
        <div className="touch-none select-none sm:ml-auto" {...surfaceHandlers(fingers)}>
          <Button variant="primary" data-note={note}>
            <Zap />
            {t(drumKey === undefined ? 'hold' : 'strike')}
          </Button>
        </div>
      </div>
      {isKit ? (
        <Pads fingers={fingers} firstNote={firstNote} shownId={gameId} />
      ) : (
        <Keyboard fingers={fingers} firstNote={firstNote} />
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex items-center gap-1.5">
          <Button square aria-label={t('octaveDown')} onClick={() => shiftOctave(-1)}>
            <Minus />
          </Button>
          <span className="w-16 text-center text-xs text-muted tabular-nums">{t('octave', { octave })}</span>
          <Button square aria-label={t('octaveUp')} onClick={() => shiftOctave(1)}>
            <Plus />
          </Button>
        </div>
        <p className="text-xs/6 text-muted max-md:hidden pointer-coarse:hidden">
          {t.rich('keysHelp', { kbd: (key) => <Key>{String(key)}</Key> })}
        </p>
        <MidiInput {...{ midi, live, fingers }} />
      </div>
    </>
  );
}

function Setting({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <div className={className}>
      <div className="mb-1 text-xs font-medium text-muted">{label}</div>
      <div className="flex h-9 items-center gap-1.5 font-mono text-[0.8125rem] whitespace-nowrap">{children}</div>
    </div>
  );
}
